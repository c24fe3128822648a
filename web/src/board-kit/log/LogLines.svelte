<!-- The lines of the log, the latest first. Dice and bookkeeping are listed only when asked for. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { GameEvent } from "../../api/generated/payloads";
  import { say } from "../../i18n/messages.svelte";
  import { arrows } from "../../ui/keyboard.svelte";
  import { getPlayback } from "./playback.svelte";

  interface Props {
    line: Snippet<[GameEvent]>;
    /** The most that the list may take before it scrolls. */
    height: string;
    onpick(index: number): void;
  }
  let { line, height, onpick }: Props = $props();

  const playback = getPlayback();
  const log = $derived(playback.log);
  const folds = $derived(log.some(playback.isFolded));

  /** A long log would slow every move, so older lines are drawn only as they are scrolled to. */
  const PAGE = 25;
  let drawn = $state(PAGE);
  const numbers = $derived.by(() => {
    const found = [];
    for (let number = log.length - 1; number >= 0 && found.length < drawn; number--) {
      if (playback.unfolded || !playback.isFolded(log[number])) found.push(number);
    }
    return found;
  });
  const newest = $derived(numbers[0]);
  const picked = $derived(playback.showsLine ? playback.shown?.from : undefined);

  function onscroll({ currentTarget: list }: { currentTarget: HTMLElement }) {
    const nearEnd = list.scrollTop + 2 * list.clientHeight > list.scrollHeight;
    if (nearEnd && numbers.length === drawn) drawn += PAGE;
  }
</script>

<div>
  <ol style:max-height={height} {onscroll} {@attach arrows()}>
    {#each numbers as number (number)}
      {const event = $derived(log[number])}
      <li>
        <button
          tabindex={number === newest ? 0 : -1}
          aria-current={number === picked}
          onclick={() => onpick(number)}
        >
          {@render line(event)}
        </button>
      </li>
    {:else}
      <li class="soft">{say("log-empty")}</li>
    {/each}
  </ol>
  {#if folds}
    <button
      class="unfold link"
      aria-expanded={playback.unfolded}
      onclick={() => (playback.unfolded = !playback.unfolded)}
    >
      {say(playback.unfolded ? "log-fold" : "log-unfold")}
    </button>
  {/if}
</div>

<style>
  ol {
    overflow-y: auto;
    font-size: 0.9rem;
  }
  li {
    contain: content; /* A line that is pushed down is not painted again. */
  }
  li + li {
    border-top: 1px solid #eee4cc;
  }
  button {
    width: 100%;
    padding: 0.2rem 0;
    outline-offset: -3px;
    text-align: start;
  }
  [aria-current="true"] {
    background: var(--glow);
  }
  .unfold {
    font-size: 0.87rem;
  }
  @media (max-width: 899px), (pointer: coarse) {
    button {
      min-height: var(--tap);
    }
  }
</style>
