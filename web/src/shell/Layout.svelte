<!-- A board's page: the board with its dock beneath, and a column beside it or, on a phone, below. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { board, dock, side, below }: Record<"board" | "dock" | "side" | "below", Snippet> = $props();

  let dockHeight = $state(0);
</script>

<main style:--dock="{dockHeight}px">
  <div class="play">
    {@render board()}
    <div class="dock panel" bind:offsetHeight={dockHeight}>{@render dock()}</div>
  </div>
  <div class="side">{@render side()}</div>
  <div class="below">{@render below()}</div>
</main>

<style>
  main {
    display: grid;
    grid-template: "play side" auto "below side" 1fr / minmax(0, 1fr) clamp(22rem, 31vw, 30rem);
    gap: 0.6rem 0.75rem;
    max-width: 116rem;
    margin: 0 auto;
    padding: 0.6rem 0.75rem;
  }
  main > div,
  .dock {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    align-content: start;
  }
  .play {
    grid-area: play;
  }
  .side {
    grid-area: side;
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
  @media (max-width: 899px) {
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
