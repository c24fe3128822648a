<!--
  Arranges a board. The dock, a panel with the controls for the current decision, stays beneath it.
  The side panels go beside it or, on a phone, below.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { say } from "../i18n/messages.svelte";
  import { getLayoutOptions } from "./layoutOptions";

  let { board, dock, side, below }: Record<"board" | "dock" | "side" | "below", Snippet> = $props();

  const options = getLayoutOptions();
  const narrow = new MediaQuery("max-width: 899px");
  let dockHeight = $state(0);
</script>

{#snippet aside()}
  {#if options.aside}<aside class="panel" data-covers>{@render options.aside()}</aside>{/if}
{/snippet}

{#if narrow.current}{@render aside()}{/if}
<main style:--dock="{dockHeight}px">
  <h2 class="unseen">{say("the-board")}</h2>
  <div class="play">
    {@render board()}
    <div class="dock panel" data-covers bind:offsetHeight={dockHeight}>{@render dock()}</div>
  </div>
  <div class="column">
    {#if !narrow.current}{@render aside()}{/if}
    <div class="side">{@render side()}</div>
  </div>
  <div class="below">{@render below()}</div>
</main>

<style>
  /* Were it inherited, each change of the dock's height would restyle the whole board. */
  @property --dock {
    syntax: "<length>";
    inherits: false;
    initial-value: 0;
  }
  main :global(:focus-within) {
    --dock: inherit;
  }
  main {
    display: grid;
    grid-template: "play side" auto "below side" 1fr / minmax(0, 1fr) clamp(22rem, 31vw, 30rem);
    gap: 0.6rem 0.75rem;
    max-width: 116rem;
    margin: 0 auto;
    padding: 0.6rem 0.75rem;
  }
  .play,
  .side,
  .below,
  .dock {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    align-content: start;
  }
  .play {
    grid-area: play;
  }
  .column {
    grid-area: side;
  }
  aside {
    position: sticky;
    z-index: 4;
    top: 3.6rem;
    margin-bottom: 0.5rem;
    border-color: var(--blue);
    box-shadow: var(--shadow);
  }
  .below {
    grid-area: below;
  }
  .dock {
    position: sticky;
    z-index: 4;
    bottom: 0.4rem;
    align-content: safe center;
    min-height: 4.4rem;
    max-height: 70dvh;
    padding: 0.55rem 0.8rem;
    overflow-y: auto;
    box-shadow: var(--shadow);
  }
  .dock:not(:has(> :global(:not(:empty)))) {
    display: none;
  }
  @media (max-width: 899px) {
    aside {
      z-index: 5;
      top: 0;
      margin: 0;
      padding: 0.4rem 0.7rem;
      border-width: 0 0 2px;
      border-radius: 0;
    }
    main {
      grid-template: "play" "side" "below" / minmax(0, 1fr);
      max-width: 44rem;
      padding: 0.4rem 0.4rem calc(var(--dock) + 1rem);
    }
    .dock {
      position: fixed;
      inset: auto 0 0;
      padding-bottom: max(0.55rem, env(safe-area-inset-bottom));
      border-radius: 16px 16px 0 0;
      box-shadow: 0 -4px 18px #26303f33;
    }
  }
</style>
