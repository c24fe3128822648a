<!--
  Arranges a board. The dock, a panel with the controls for the current decision, stays beneath it,
  or beside it on a phone held sideways. The side panels go beside it or, on a phone, below.
-->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { say } from "../i18n/messages.svelte";
  import { getLayoutOptions, setRoom } from "./layoutOptions";
  import { scrollClear } from "./sight";

  let { board, dock, side, below }: Record<"board" | "dock" | "side" | "below", Snippet> = $props();

  /** The pixels above and below the dock on a laptop. */
  const DOCK_MARGINS = 12;
  /**
   * The pixels that a laptop keeps free for the dock. A map that followed each change of its height
   * would jump, and be drawn afresh, at every move.
   */
  const DOCK_ROOM = 208;

  const options = getLayoutOptions();
  const sideways = new MediaQuery("(max-height: 500px) and (min-width: 560px)");
  const narrow = new MediaQuery("(max-width: 899px), (max-height: 500px)");
  let dockHeight = $state(0);
  let asideHeight = $state(0);
  let barHeight = $state(0);
  let scrolled = $state(0);
  /** What was last tapped on the board, until the page is touched again. */
  let tapped: Element | null = null;

  /** On a phone, the aside takes the top bar's place as the page scrolls. */
  const above = $derived(
    options.aside ? asideHeight + Math.max(0, barHeight - scrolled) : barHeight,
  );
  const beneath = $derived(sideways.current ? 0 : dockHeight);

  setRoom({
    get taken() {
      if (!narrow.current) return barHeight + Math.max(dockHeight, DOCK_ROOM) + DOCK_MARGINS;
      return (options.aside ? asideHeight : barHeight) + beneath;
    },
    get dock() {
      return beneath;
    },
    get onPhone() {
      return narrow.current;
    },
    get hasAside() {
      return narrow.current && !!options.aside;
    },
  });

  function measureBar() {
    const bar = document.querySelector<HTMLElement>("header[data-covers]");
    if (!bar) return;
    const watcher = new ResizeObserver(() => (barHeight = bar.offsetHeight));
    watcher.observe(bar);
    return () => watcher.disconnect();
  }

  function noteTap({ target }: MouseEvent) {
    const part = target as Element;
    const onBoard = part.closest(".play") && !part.closest(".dock, [role=application]");
    tapped = onBoard ? part.closest("button, [role=button]") : null;
  }

  // A second tap confirms, so a dock that grows with the preview must not cover what was tapped.
  let lastBeneath = 0;
  $effect(() => {
    const [part, grew] = [tapped, beneath > lastBeneath];
    lastBeneath = beneath;
    if (!grew || !part?.isConnected || !untrack(() => narrow.current)) return;
    const { top, bottom } = part.getBoundingClientRect();
    if ((top + bottom) / 2 > innerHeight - beneath) scrollClear(() => part.getBoundingClientRect());
  });
</script>

<svelte:window
  onscroll={() => (scrolled = Math.min(scrollY, barHeight))}
  onpointerdowncapture={() => (tapped = null)}
  onclickcapture={noteTap}
/>

{#snippet aside()}
  {#if options.aside}
    <aside class="panel" data-covers bind:offsetHeight={asideHeight}>
      {@render options.aside()}
    </aside>
  {/if}
{/snippet}

{#if narrow.current}{@render aside()}{/if}
<main style:--dock="{beneath}px" {@attach measureBar}>
  <h2 class="unseen">{say("the-board")}</h2>
  <div class="play">
    {@render board()}
    <div class="dock panel" data-covers style:--above="{above}px" bind:offsetHeight={dockHeight}>
      {@render dock()}
    </div>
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
  @property --above {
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
  /* A panel that has not changed is then not painted again. */
  :is(.play, .side, .below) > :global(*) {
    isolation: isolate;
  }
  .below {
    grid-area: below;
    will-change: transform; /* The dock pushes it up and down, which then draws nothing. */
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
    /* The line with Confirm stays at the foot of a dock that scrolls. */
    scroll-padding-block: 0.5rem 4rem;
    box-shadow: var(--shadow);
  }
  .dock :global(.confirm) {
    box-shadow: 0 0.6rem var(--card);
  }
  .dock:not(:has(> :global(:not(:empty)))) {
    display: none;
  }
  @media (max-width: 899px), (max-height: 500px) {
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
      max-height: clamp(7rem, 100dvh - var(--above) - 7.5rem, 62dvh);
      padding-bottom: max(0.55rem, env(safe-area-inset-bottom));
      border-radius: 16px 16px 0 0;
      box-shadow: 0 -4px 18px #26303f33;
    }
  }
  /* A hint takes the height that the dock leaves, so the dock's must not depend on the hint's. */
  @media (max-width: 899px) and (min-height: 501px) {
    aside:has(> :global(.advice)) ~ main .dock {
      max-height: 40svh;
    }
  }
  @media (max-height: 500px) and (min-width: 560px) {
    main {
      --beside: clamp(18rem, 42vw, 24rem);
      max-width: none;
      padding-inline: max(0.4rem, env(safe-area-inset-left)) calc(var(--beside) + 0.4rem);
    }
    aside {
      padding: 0.1rem max(0.7rem, env(safe-area-inset-left)) 0.3rem;
    }
    .dock {
      inset: var(--above) 0 0 auto;
      align-content: safe end;
      width: var(--beside);
      max-height: none;
      padding: 0.4rem max(0.6rem, env(safe-area-inset-right)) 0.3rem 0.6rem;
      border-width: 0 0 0 1px;
      border-radius: 0;
      box-shadow: none;
    }
  }
</style>
