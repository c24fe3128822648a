<!--
  A hint: the bot's best few moves. One at a time gives its reasons and is selected on the board,
  where it waits to be confirmed. A phone has room for that one alone, and numbers for the others.
-->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Hint, Seating } from "../../api/generated/payloads";
  import { getRoom } from "../../board-kit/layoutOptions";
  import { bringSelectionIntoSight } from "../../board-kit/sight";
  import type { Turn } from "../../board-kit/types";
  import { say } from "../../i18n/messages.svelte";
  import { loadGuide } from "../../reference/guide";
  import Failure from "../../ui/Failure.svelte";
  import OnBack from "../../ui/OnBack.svelte";
  import MoveReasons from "./MoveReasons.svelte";
  import { sentences, verdict } from "./wording";

  interface Props {
    hints: Promise<Hint[]>;
    turn: Turn;
    seating: Seating;
    askAgain(): void;
    onclose(): void;
  }
  let { hints, turn, seating, askAgain, onclose }: Props = $props();

  const game = $derived(seating.game);
  const loading = $derived(Promise.all([hints, loadGuide(game)]));
  let found = $state.raw<Hint[]>([]);
  let shown = $state(0);
  let scroller = $state<HTMLElement>();
  let frame = 0;
  const room = getRoom();

  function show(number: number) {
    const { move, rest, plan } = found[number];
    shown = number;
    scroller?.scrollTo(0, 0);
    turn.select(move, false, [...rest, ...plan]);
    uncover();
  }

  /** The dock grows with the preview in the next frame, and the board's room is known after that. */
  function uncover() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => (frame = requestAnimationFrame(bringSelectionIntoSight)));
  }

  // The hint, the dock and a map settle their heights in turn, and a font may arrive later still.
  $effect(() => {
    if (room?.onPhone && room.taken && found.length) uncover();
  });

  function begin(arrived: Hint[], selectedThen: string | null) {
    found = arrived;
    // A move that the player chose while waiting is not swapped from under their Confirm.
    if (turn.selected === selectedThen) show(0);
  }

  $effect(() => {
    const [asked, selected] = [loading, untrack(() => turn.selected)];
    let current = true;
    asked.then(([arrived]) => current && begin(arrived, selected)).catch(() => {}); // Shown below.
    return () => {
      current = false;
      cancelAnimationFrame(frame);
    };
  });
</script>

<OnBack onback={onclose} />
<section class="advice" aria-live="polite">
  <header>
    <h2>{say("hint")}</h2>
    <span class="soft about">{say("hint.about")}</span>
    <span class="numbers">
      {#each found.length > 1 ? found : [] as hint, number (hint.move)}
        <button
          class="button"
          aria-label={say("hint-number", { number: number + 1 })}
          aria-pressed={shown === number}
          onclick={() => show(number)}
        >
          {number + 1}
        </button>
      {/each}
    </span>
    <button class="button quiet" aria-label={say("dismiss")} onclick={onclose}>✕</button>
  </header>
  {#await loading}
    <p class="soft">{say("thinking")}</p>
  {:then [hints, guide]}
    {const words = $derived(guide.text.translator(seating.seats))}
    <div class="moves" style:--beneath="{room?.dock ?? 0}px" bind:this={scroller}>
      <ol>
        {#each hints as hint, number (hint.move)}
          <li class={{ shown: shown === number }}>
            <button aria-pressed={turn.selected === hint.move} onclick={() => show(number)}>
              {#if shown === number}
                <MoveReasons of={hint} say={words} />
              {:else}
                <b>{sentences(hint.reasons.slice(0, 1), words)}</b>
              {/if}
              <span class="soft verdict">{verdict(hint, number, say)}</span>
            </button>
          </li>
        {/each}
      </ol>
      <p class="context">{sentences(hints[0].context, words)}</p>
      {#if hints[0].equal}<p class="soft">{say("equal-note")}</p>{/if}
    </div>
  {:catch error}
    <Failure {error} retry={askAgain} />
  {/await}
</section>

<style>
  header {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    justify-content: space-between;
  }
  .about {
    flex: 1;
    font-size: 0.8rem;
    line-height: 1.2;
  }
  .numbers {
    display: none;
    gap: 0.3rem;
  }
  h2 {
    font-size: 1.1rem;
    white-space: nowrap;
  }
  .moves {
    max-height: 60dvh;
    overflow-y: auto;
  }
  .moves p {
    margin: 0.3rem 0 0;
    font-size: 0.85rem;
    line-height: 1.3;
  }
  .context:empty {
    display: none;
  }
  ol {
    display: grid;
    gap: 0.3rem;
  }
  li button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 0.6rem;
    align-items: baseline;
    width: 100%;
    padding: 0.3rem 0.55rem;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: #fff;
    text-align: start;
  }
  /* The verdict stands beside the move's name, and the facts take the whole width beneath. */
  li button > :global(.reasons) {
    display: contents;
  }
  li :global(.reasons > span) {
    grid-column: 1 / -1;
  }
  .verdict {
    grid-area: 1 / 2;
    font-size: 0.8rem;
  }
  [aria-pressed="true"] {
    border-color: var(--red);
    box-shadow: inset 0 0 0 1px var(--red);
  }
  @media (max-width: 899px), (max-height: 500px) {
    .about,
    li:not(.shown) {
      display: none;
    }
    .numbers {
      display: flex;
    }
    .numbers button {
      min-width: 44px;
    }
    /* A line that fades out shows that there is more to scroll to. */
    .moves {
      max-height: 30dvh;
      margin-top: 0.2rem;
      padding-bottom: 0.7rem;
      mask-image: linear-gradient(to top, transparent, #000 0.9rem);
    }
  }
  /* The reasons take all but the dock, the heading above them and the board's least share. */
  @media (max-width: 899px) and (min-height: 501px) {
    .moves {
      max-height: calc(100svh - var(--beneath) - 3.9rem - max(10.5rem, 28svh));
    }
  }
  /* The differences share lines, so that a small screen shows the comparison with the facts. */
  @media (max-width: 899px) and (max-height: 700px), (max-height: 500px) {
    li :global(.reasons span) {
      font-size: 0.8rem;
    }
    li :global(.reasons .comparison) {
      display: flex;
      flex-wrap: wrap;
      column-gap: 0.7em;
    }
    li :global(.comparison .difference) {
      grid-template-columns: auto minmax(0, 1fr);
      column-gap: 0.25em;
    }
    li :global(.difference + .soft) {
      width: 100%;
    }
  }
</style>
