<!-- What a live table and a replay share: the top bar, the turn line, the board and the rules. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Advice from "../teach/Advice.svelte";
  import Asking from "../teach/Asking.svelte";
  import type { Hint } from "../teach/types";
  import { setFraming } from "./framing";
  import type { LoadedGame } from "./games";
  import { regainFocus } from "./keyboard.svelte";
  import Rules from "./Rules.svelte";
  import SeatMark from "./SeatMark.svelte";
  import TopBar from "./TopBar.svelte";
  import type { BoardProps } from "./types";

  interface Props extends Omit<BoardProps, "showRule"> {
    game: LoadedGame;
    closed?: boolean;
    tools?: Snippet;
    /** Shown in place of the board. */
    cover?: Snippet;
    /** Shown beside the board, or above it on a phone. */
    aside?: Snippet;
    /** Whether the aside is to be read from across a table. */
    large?: boolean;
    /** Asks for advice, where the table allows it. */
    hint?: () => Promise<Hint[]>;
  }
  let { game, closed = false, tools, cover, aside, large, hint, ...board }: Props = $props();

  const { frame, say, turn } = $derived(board);
  const step = $derived((frame.view as { step?: string }).step);
  const winners = $derived(frame.places.flatMap((place, seat) => (place === 1 ? [seat] : [])));
  /** The rule to show. An empty id opens the rules at the top. */
  let rule = $state<string | null>(null);
  /** What the piece that was asked after is about. */
  let about = $state.raw<string[] | null>(null);

  const situation = $derived(turn && JSON.stringify(frame.view));
  /** The last hint asked for. It is shown until the position changes. */
  let asked = $state.raw<{ situation: string | null; hints: Promise<Hint[]> } | null>(null);
  const hints = $derived(asked && asked.situation === situation ? asked.hints : null);

  $effect(() => {
    if (turn) requestAnimationFrame(regainFocus);
  });

  setFraming({
    get aside() {
      return hints ? advice : aside;
    },
    get manner() {
      return large ? "large" : "plain";
    },
  });

  export function showRule(id: string) {
    [about, rule] = [null, id];
  }
</script>

{#snippet advice()}
  {#if hints && turn}
    <Advice {hints} {turn} seating={board.seating} onclose={() => (asked = null)} />
  {/if}
{/snippet}

<TopBar title={say("title")}>
  {#snippet status()}
    <div class="status">
      <h1 class={{ due: turn }} aria-live="polite">
        {#if closed}
          {say("closed-line")}
        {:else if frame.over}
          {say("winners", { seat: winners, count: winners.length })}
        {:else if frame.actor < 0}
          {say("chance-next")}
        {:else}
          <SeatMark seat={frame.actor} />
          <span><b>{say("name", { seat: frame.actor })}</b> {step ? say(`step-${step}`) : ""}</span>
        {/if}
      </h1>
      {#if hint && turn}
        <button
          class="button small"
          disabled={!!hints}
          onclick={() => (asked = { situation, hints: hint() })}
        >
          {say("hint")}
        </button>
      {/if}
      <Asking onask={(ids) => (about = ids)} />
    </div>
  {/snippet}
  <button class="button quiet" onclick={() => (rule = "")}>{say("rules")}</button>
  {@render tools?.()}
</TopBar>

{#if cover}
  {@render cover()}
{:else}
  <game.Board {...board} {showRule} />
{/if}

{#if rule !== null || about}
  {#key rule}
    <Rules
      seating={board.seating}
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
    min-height: 2.2rem;
    padding: 0 0.7rem;
    border-radius: 1.1rem;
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
  b {
    margin-right: 0.3em;
  }
  @media (max-width: 899px) {
    .status {
      margin-bottom: 0.2rem;
    }
    h1 {
      flex: 1;
      padding: 0.15rem 0.5rem;
      font-size: 0.97rem;
    }
  }
</style>
