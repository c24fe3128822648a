<!-- Hides a shared screen until the one player who may see the next decision has it. -->
<script lang="ts">
  import type { Translate } from "../i18n/messages.svelte";
  import SeatMark from "../ui/SeatMark.svelte";

  let { seat, say, onopen }: { seat: number; say: Translate; onopen(): void } = $props();
</script>

<main class="cover">
  <span><SeatMark {seat} /></span>
  <h2>{say("cover-title", { seat })}</h2>
  <p>{say("cover-help")}</p>
  <button class="button" onclick={onopen} {@attach (button) => button.focus()}>
    {say("cover-open")}
  </button>
</main>

<style>
  .cover {
    display: grid;
    gap: 1.2rem;
    place-content: center;
    justify-items: center;
    min-height: calc(100dvh - 3.3rem);
    padding: 1.5rem 1.5rem 6rem;
    background:
      repeating-radial-gradient(circle at 50% 100%, #fff1 0 2px, #0000 2px 12px) 0 0 / 72px 36px,
      var(--blue);
    color: #fff;
    text-align: center;
    overflow-wrap: anywhere;
  }
  span {
    display: flex;
    margin-bottom: 1rem;
    border-radius: 50%;
    box-shadow: 0 0 0 1px #fff;
    scale: 3;
  }
  h2 {
    font-size: 1.8rem;
  }
  button:focus-visible {
    outline-color: #fff;
  }
</style>
