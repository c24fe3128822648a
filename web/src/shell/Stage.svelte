<!-- What a live table and a replay share: the top bar, the turn line, the board and the rules. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { LoadedGame } from "./games";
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
  }
  let { game, closed = false, tools, cover, ...board }: Props = $props();

  const { frame, say, turn } = $derived(board);
  const step = $derived((frame.view as { step?: string }).step);
  const winners = $derived(frame.places.flatMap((place, seat) => (place === 1 ? [seat] : [])));
  /** The rule to show. An empty id opens the rules at the top. */
  let rule = $state<string | null>(null);
</script>

<TopBar title={say("title")}>
  {#snippet status()}
    <h1 class={{ due: turn }} aria-live="polite">
      {#if closed}
        {say("closed-line")}
      {:else if frame.over}
        {say("winners", { seat: winners, count: winners.length })}
      {:else if frame.actor < 0}
        {say("chance-next")}
      {:else}
        <SeatMark seat={frame.actor} />
        <span><b>{say("name", { seat: frame.actor })}</b> {say(`step-${step}`)}</span>
      {/if}
    </h1>
  {/snippet}
  <button class="button quiet" onclick={() => (rule = "")}>{say("rules")}</button>
  {@render tools?.()}
</TopBar>

{#if cover}
  {@render cover()}
{:else if game.Board}
  <game.Board {...board} showRule={(id) => (rule = id)} />
{:else}
  <main class="page"><p class="trouble">{say("no-board")}</p></main>
{/if}

{#if rule !== null}
  <Rules keys={game.text.keys} options={board.seating.options} {say} bind:rule />
{/if}

<style>
  h1 {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    width: fit-content;
    min-height: 2.2rem;
    margin: 0 auto;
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
    h1 {
      width: auto;
      margin-bottom: 0.2rem;
      padding: 0.15rem 0.5rem;
      font-size: 0.97rem;
    }
  }
</style>
