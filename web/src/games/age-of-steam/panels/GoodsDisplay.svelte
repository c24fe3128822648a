<!--
  The goods display, with each of its columns drawn as a row. Given a selection, it lists those with
  an empty box, which takes a cube drawn for Production.
-->
<script lang="ts">
  import type { Column, View } from "../../../api/generated/age-of-steam";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { rovingTabStop } from "../../../ui/keyboard.svelte";
  import { describe } from "../describe/moves";
  import { stopName } from "../describe/places";
  import type { BoardSelection } from "../gestures/selection.svelte";
  import { holdCube } from "../gestures/taps";
  import { GOODS } from "../pieces/appearance";
  import Cube from "../pieces/Cube.svelte";
  import { stopOf } from "../view";

  let { view, selection, say }: { view: View; selection?: BoardSelection; say: Translate } =
    $props();

  const cube = $derived(selection?.focus.cube ?? view.held[0]);
</script>

{#snippet row(column: Column)}
  {const colour = $derived(
    column.new_city_colour ?? (column.city && stopOf(view, column.city).colour),
  )}
  <div
    class={["column", column.half, { waiting: !column.city }]}
    data-column={column.id}
    data-about={column.new_city_colour ? `display new-city-${column.id}` : "display"}
  >
    <b style:border-color={GOODS[colour ?? ""]?.city}>
      {column.new_city_colour ? `${column.id.toUpperCase()}·${column.die}` : column.die}
    </b>
    <small>
      {column.city ? stopName(view, column.city) : colour ? say("new-city-of", { colour }) : ""}
    </small>
    <span class="boxes">
      {#each column.boxes as box, number (number)}
        {const move = $derived(selection && `place ${cube} ${column.id} ${number + 1}`)}
        {#if move && selection?.turn?.moves.includes(move)}
          <button
            class="box open"
            aria-label={describe(move, {}, view, say)}
            aria-pressed={selection.turn.selected === move}
            data-move={move}
            onclick={() => selection.turn?.pick(move)}
          >
            {#if selection.turn.selected === move}<Cube colour={cube} alone />{/if}
          </button>
        {:else if box}
          <span class="box" role="img" aria-label={say(`colour-${box}`)}>
            <Cube colour={box} alone />
          </span>
        {:else}
          <span class="box"></span>
        {/if}
      {/each}
    </span>
  </div>
{/snippet}

{#if selection}
  <div class="row">
    {#each view.held as colour, number (number)}
      <button
        class={["button", { held: view.held.indexOf(cube) === number }]}
        aria-pressed={view.held.indexOf(cube) === number}
        onclick={() => holdCube(selection, colour)}
      >
        <Cube {colour} alone />{say(`colour-${colour}`)}
      </button>
    {/each}
  </div>
  <div class="placing" role="toolbar" aria-label={say("goods-display")} {@attach rovingTabStop}>
    {#each view.display.filter(({ boxes }) => boxes.includes(null)) as column (column.id)}
      {@render row(column)}
    {/each}
  </div>
{:else}
  <div class="halves">
    {#each ["light", "dark"] as half (half)}
      <div class={["half", half]} role="group" aria-label={say(`half-${half}`)}>
        {#each view.display.filter((column) => column.half === half) as column (column.id)}
          {@render row(column)}
        {/each}
      </div>
    {/each}
  </div>
  <p class="soft">{say("display-order")}</p>
{/if}

<style>
  .halves {
    --cube: 1.1rem;
    --box: var(--cube);
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.3rem;
  }
  .half {
    display: grid;
    align-content: start;
    gap: 2px;
    padding: 0.25rem;
    border-radius: 8px;
  }
  .light {
    background: var(--steam-display-light-half);
  }
  .dark {
    background: var(--steam-display-dark-half);
    color: #fff;
  }
  .column {
    display: grid;
    grid-template-columns: 1.9rem minmax(0, 1fr) calc(3 * var(--box) + 2px);
    gap: 0 0.2rem;
    align-items: center;
  }
  b {
    border-left: 4px solid var(--steam-display-column);
    font-size: 0.76rem;
    line-height: 1.4;
    text-align: center;
    white-space: nowrap;
  }
  small {
    font-size: 0.72rem;
    font-feature-settings: "palt";
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .boxes {
    display: flex;
    gap: 1px;
  }
  .waiting span.box {
    opacity: 0.65;
  }
  .box {
    display: grid;
    place-items: center;
    width: var(--box);
    height: var(--box);
    border-radius: 3px;
    background: var(--steam-display-box);
  }
  p {
    margin-top: 0.2rem;
    font-size: 0.74rem;
  }
  .placing {
    --cube: 1.7rem;
    --box: var(--tap);
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    gap: 0.25rem;
    max-height: min(13.5rem, 21dvh);
    overflow-y: auto;
  }
  .placing .column {
    grid-template-columns: 1.9rem minmax(0, 1fr);
    padding: 0.15rem 0.25rem 0.25rem;
    border-radius: 8px;
  }
  .placing .boxes {
    grid-column: 1 / -1;
  }
  .open {
    background: var(--steam-display-open-box);
    outline: 2px dashed var(--steam-open-border);
    outline-offset: -3px;
  }
  .open:focus-visible {
    outline: 3px solid var(--blue);
  }
  .held {
    border-color: var(--ink);
    background: var(--glow);
  }
</style>
