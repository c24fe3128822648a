<!--
  The screen that tables, replays and lessons share: the top bar, whose turn it is, the board and
  the rules.
-->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import type { Hint } from "../api/generated/payloads";
  import { setLayoutOptions } from "../board-kit/layoutOptions";
  import { Playback, setPlayback } from "../board-kit/log/playback.svelte";
  import type { BoardProps } from "../board-kit/types";
  import type { LoadedGame } from "../games/registry";
  import ReferenceDialog from "../reference/ReferenceDialog.svelte";
  import WhatIsThisButton from "../reference/WhatIsThisButton.svelte";
  import { regainFocus } from "../ui/keyboard.svelte";
  import SeatMark from "../ui/SeatMark.svelte";
  import TopBar from "../ui/TopBar.svelte";
  import HintPanel from "./hints/HintPanel.svelte";

  interface Props extends Omit<BoardProps, "showRule"> {
    game: LoadedGame;
    /** What the top bar and the tab say, if not the game's title. */
    title?: string;
    closed?: boolean;
    tools?: Snippet;
    /** Shown in place of the board. */
    cover?: Snippet;
    /** Shown beside the board, or above it on a phone. */
    aside?: Snippet;
    /** Asks for advice, where the table allows it. */
    hint?: () => Promise<Hint[]>;
    /** The seat that is called "you". A screen that several people share has none. */
    you?: number;
  }
  let { game, title, closed = false, tools, cover, aside, hint, you, ...board }: Props = $props();

  const { frame, say, turn } = $derived(board);
  const step = $derived((frame.view as { step?: string }).step);
  const winners = $derived(frame.places.flatMap((place, seat) => (place === 1 ? [seat] : [])));
  /** The rule to show. An empty id opens the rules at the top. */
  let rule = $state<string | null>(null);
  /** The reference entries for the piece that the player has asked about. */
  let about = $state.raw<string[] | null>(null);

  const situation = $derived(turn && JSON.stringify(frame.view));
  /** The last hint asked for. It is shown until the position changes. */
  let asked = $state.raw<{ situation: string | null; hints: Promise<Hint[]> } | null>(null);
  const hints = $derived(asked && asked.situation === situation ? asked.hints : null);

  function ask() {
    if (hint) asked = { situation, hints: hint() };
  }

  $effect(() => {
    if (turn) requestAnimationFrame(() => regainFocus());
  });

  setLayoutOptions({
    get aside() {
      return hints ? advice : aside;
    },
  });

  const playback = setPlayback(
    new Playback(
      () => board,
      ({ key }) => game.text.has(`event-${key}.folded`),
      showRule,
      ({ key }) => game.text.has(`event-${key}.detail`),
    ),
  );

  /** Begin stepping through the last moves at this place in the log. */
  export function recapFrom(index: number) {
    untrack(() => playback.showStep(index));
  }

  export function showRule(id: string) {
    [about, rule] = [null, id];
  }
</script>

{#snippet advice()}
  {#if hints && turn}
    <HintPanel
      {hints}
      {turn}
      seating={board.seating}
      askAgain={ask}
      onclose={() => (asked = null)}
    />
  {/if}
{/snippet}

<TopBar title={title ?? say("title")}>
  {#snippet status()}
    <div class="status">
      <h1 class={{ due: turn }} aria-live="polite">
        {#if closed}
          {say("closed-line")}
        {:else if frame.over && winners.length === 1 && winners[0] === you}
          {say("turn-line-won")}
        {:else if frame.over && !winners.length && frame.places.length === 1 && you === 0}
          {say("turn-line-lost")}
        {:else if frame.over}
          {say("winners", { seat: winners, count: winners.length })}
        {:else if frame.actor < 0}
          {say("chance-next")}
        {:else if frame.actor === you}
          <SeatMark seat={you} />
          {#if game.text.has(`step-${step}.you`)}
            <span><b>{say("turn-line-you")}</b> {say(`step-${step}.you`)}</span>
          {:else}
            <b>{say("turn-line-yours")}</b>
          {/if}
        {:else}
          <SeatMark seat={frame.actor} />
          <span><b>{say("name", { seat: frame.actor })}</b> {step ? say(`step-${step}`) : ""}</span>
        {/if}
      </h1>
      {#if hint && turn}
        <button class="button small" disabled={!!hints} onclick={ask}>
          {say("hint")}
        </button>
      {/if}
      <WhatIsThisButton onask={(ids) => (about = ids)} />
    </div>
  {/snippet}
  <button class="button quiet" onclick={() => (rule = "")}>{say("rules")}</button>
  {@render tools?.()}
</TopBar>

{#if cover}
  {@render cover()}
{:else}
  <game.Board {...board} latest={playback.latest} {showRule} />
{/if}

{#if rule !== null || about}
  {#key rule}
    <ReferenceDialog
      seating={board.seating}
      view={frame.view}
      {rule}
      {about}
      {showRule}
      onclose={() => (rule = about = null)}
    />
  {/key}
{/if}

<style>
  .status {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    justify-content: center;
  }
  .small {
    flex: none;
    padding: 0 0.7rem;
    border-radius: 1.5rem;
  }
  h1 {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    width: fit-content;
    min-height: 2.2rem;
    padding: 0.15rem 0.9rem;
    border-radius: 1.1rem;
    font: inherit;
    font-size: 1.05rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .due {
    background: var(--glow);
  }
  b:lang(ja) {
    margin-right: 0.3em;
  }
  @media (max-width: 899px), (max-height: 500px) {
    h1 {
      flex: 1;
      padding: 0.15rem 0.5rem;
      font-size: 0.97rem;
    }
  }
</style>
