<!-- One line above the table, with what can be done about it. -->
<script lang="ts">
  import { say } from "../i18n/messages.svelte";

  interface Props {
    words: string;
    remedy?: string | false | null;
    onclick?(): void;
    ondismiss?(): void;
  }
  let { words, remedy, onclick, ondismiss }: Props = $props();
</script>

<p role="status">
  <span>{words}</span>
  {#if remedy}<button {onclick}>{remedy}</button>{/if}
  {#if ondismiss}
    <button class="dismiss" aria-label={say("banner-dismiss")} onclick={ondismiss}>✕</button>
  {/if}
</p>

<style>
  p {
    display: flex;
    gap: 0.8rem;
    align-items: center;
    justify-content: center;
    min-height: 2.4rem;
    padding: 0.25rem 0.75rem;
    border-bottom: 1px solid #fff3;
    background: var(--blue);
    color: #fff;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  button {
    flex: none;
    min-height: var(--tap);
    padding: 0 0.9rem;
    border-radius: 1.4rem;
    background: var(--glow);
    color: var(--ink);
    font-weight: 700;
  }
  .dismiss {
    min-width: var(--tap);
    margin-inline: -0.6rem;
    padding: 0;
    background: none;
    color: inherit;
  }
  button:focus-visible {
    outline-color: #fff;
  }
</style>
