<!-- The year, its seasons, and the wake-up chart. -->
<script lang="ts">
  import type { View } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { arrows } from "../../../ui/keyboard.svelte";
  import { art, WAKE_UP_PICTURES } from "../pieces/art";
  import Rooster from "../pieces/Rooster.svelte";
  import type { PlayerTurn } from "../view";

  let { view, turn, say }: { view: View; turn: PlayerTurn | null; say: Translate } = $props();

  const choosing = $derived(["wake", "shift"].includes(view.step) ? turn : null);
  const seasons = $derived(
    view.season === "year_end" ? ["year_end"] : ["spring", "summer", "fall", "winter"],
  );
  const year = $derived(Math.max(1, view.year));
</script>

<section aria-label={say("wake-up-chart")}>
  <header data-about="year">
    <h2>
      {view.solo ? say("year-of", { year, years: view.solo.years }) : say("year", { year })}
      {#if view.last_year}<mark>{say("last-year")}</mark>{/if}
    </h2>
    <ol>
      {#each seasons as season (season)}
        <li aria-current={season === view.season}>{say(`season-${season}`)}</li>
      {/each}
    </ol>
  </header>
  <div class="rows" {@attach arrows()}>
    {#each WAKE_UP_PICTURES as picture, number (number)}
      {const row = number + 1}
      {const move = $derived(`${view.step} ${row}`)}
      {const seat = $derived(view.players.findIndex((player) => player.row === row))}
      <button
        class={{
          open: choosing?.moves.includes(move),
          selected: choosing?.selected === move,
          used: seat < 0 && view.solo?.rows_used.includes(row),
        }}
        data-row={row}
        data-about="wake-up VT-22 VT-24{row === 7 ? ' temporary' : ''}{view.solo ? ' VT-305' : ''}"
        disabled={!choosing}
        tabindex={choosing?.moves.includes(move) ? 0 : -1}
        aria-pressed={choosing?.selected === move}
        onclick={() => choosing?.pick(move)}
      >
        <span class="top">
          <b>{row}</b>
          {#if seat >= 0}<Rooster {seat} />{:else if picture}<img src={art(picture)} alt="" />{/if}
        </span>
        <span class="perk">{say(`perk-${row}`)}</span>
        {#if seat >= 0}<span class="unseen">{say("name", { seat })}</span>{/if}
      </button>
    {/each}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 0.45rem 0.8rem;
    align-items: center;
    padding: 0.45rem clamp(0.3rem, 4vw - 10px, 0.6rem);
    border: 1px solid var(--viti-spring-border);
    border-radius: 12px;
    background: linear-gradient(100deg, var(--viti-spring-left), var(--viti-spring-right));
  }
  header {
    display: flex;
    flex: 1 1 12rem;
    flex-wrap: wrap;
    gap: 0.15rem 0.6rem;
    align-items: center;
    justify-content: space-between;
  }
  h2 {
    color: var(--viti-accent);
    font-size: 1.2rem;
  }
  mark {
    padding: 0.1rem 0.4rem;
    border-radius: 5px;
    background: var(--viti-accent);
    color: #fff;
    font: 700 0.75rem system-ui;
    vertical-align: middle;
  }
  ol {
    display: flex;
    font-size: 0.78rem;
  }
  li {
    padding: 0.05rem 0.4rem;
    border-radius: 0.7rem;
  }
  [aria-current="true"] {
    background: var(--ink);
    color: #fff;
    font-weight: 700;
  }
  .rows {
    display: grid;
    flex: 9 1 30rem;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: clamp(2px, 2vw - 6px, 0.35rem);
  }
  button {
    position: relative;
    display: grid;
    align-content: start;
    justify-items: center;
    min-height: var(--tap);
    padding: 0.15rem 0;
    border-radius: 8px;
    background: var(--viti-wake-up-row);
    opacity: 1;
  }
  .open {
    background: var(--viti-open-wake-up-row);
  }
  .used {
    background: none;
    color: var(--soft);
    text-decoration: line-through;
  }
  .used img {
    opacity: 0.4;
  }
  .top {
    display: flex;
    gap: 0.15rem;
    align-items: center;
    height: 1.8rem;
    font-family: var(--serif);
  }
  img {
    width: 1.7rem;
  }
  .perk {
    font-size: 0.68rem;
    line-height: 1.1;
    word-break: keep-all;
    overflow-wrap: anywhere;
  }
</style>
