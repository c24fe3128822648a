<!-- The goods display. Given a selection, its empty boxes take the cubes drawn for Production. -->
<script lang="ts">
  import type { View } from "../../../api/generated/age-of-steam";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { rovingTabStop } from "../../../ui/keyboard.svelte";
  import { describe } from "../describe/moves";
  import { stopName, widthInEms } from "../describe/places";
  import type { BoardSelection } from "../gestures/selection.svelte";
  import { GOODS } from "../pieces/appearance";
  import Cube from "../pieces/Cube.svelte";
  import { stopOf } from "../view";

  let { view, selection, say }: { view: View; selection?: BoardSelection; say: Translate } =
    $props();

  const cube = $derived(selection?.focus.cube ?? view.held[0]);
</script>

{#if selection}
  <div class="row">
    {#each view.held as colour, number (number)}
      <button
        class={["button", { held: view.held.indexOf(cube) === number }]}
        aria-pressed={view.held.indexOf(cube) === number}
        onclick={() => selection.setFocus({ cube: colour })}
      >
        <Cube {colour} alone />{say(`colour-${colour}`)}
      </button>
    {/each}
  </div>
{/if}
<div
  class={["halves", { placing: selection }]}
  role={selection && "toolbar"}
  aria-label={selection && say("goods-display")}
  {@attach selection && rovingTabStop}
>
  {#each ["light", "dark"] as half (half)}
    <div class={["half", half]} role="group" aria-label={say(`half-${half}`)}>
      {#each view.display.filter((column) => column.half === half) as column (column.id)}
        {const colour = $derived(
          column.new_city_colour ?? (column.city && stopOf(view, column.city).colour),
        )}
        {const name = $derived(
          column.city ? stopName(view, column.city) : colour ? say("new-city-of", { colour }) : "",
        )}
        <div
          class={["column", { waiting: !column.city }]}
          data-column={column.id}
          data-about={column.new_city_colour ? `display new-city-${column.id}` : "display"}
        >
          <b style:border-color={GOODS[colour ?? ""]?.city}>
            {column.new_city_colour ? `${column.id.toUpperCase()}·${column.die}` : column.die}
          </b>
          <small style:--ems={widthInEms(name)}>{name}</small>
          {#each column.boxes as box, number (number)}
            {const move = $derived(`place ${cube} ${column.id} ${number + 1}`)}
            {#if selection?.turn?.moves.includes(move)}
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
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  .halves {
    --cube: 1.05rem;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: 0.3rem;
  }
  .placing {
    --cube: 1.6rem;
  }
  .half {
    display: grid;
    grid-template-columns: repeat(10, minmax(0, 1fr));
    gap: 2px;
    padding: 0.2rem 0.2rem 0.3rem;
    border-radius: 8px;
    background: var(--steam-display-light-half);
  }
  .dark {
    background: var(--steam-display-dark-half);
    color: #fff;
  }
  .column {
    display: grid;
    grid-template: auto repeat(3, var(--cube)) 1fr / var(--cube) minmax(0, 1fr);
    gap: 1px 0;
  }
  b {
    grid-column: 1 / -1;
    margin-bottom: 1px;
    border-bottom: 3px solid var(--steam-display-column);
    font-size: 0.8rem;
    line-height: 1.2;
    text-align: center;
  }
  /* The city's name runs down beside its cubes, where there is room for all of it. */
  small {
    grid-area: 2 / 2 / -1;
    justify-self: start;
    margin-left: 1px;
    height: 4.8rem;
    overflow: hidden;
    font-size: clamp(0.5rem, 4.8rem / var(--ems), 0.68rem);
    line-height: 1.1;
    white-space: nowrap;
    writing-mode: vertical-rl;
  }
  .waiting span {
    opacity: 0.65;
  }
  .box {
    display: grid;
    grid-column: 1;
    width: var(--cube);
    height: var(--cube);
    border-radius: 3px;
    background: var(--steam-display-box);
  }
  .open {
    background: var(--steam-display-open-box);
    outline: 2px dashed var(--steam-open-border);
    outline-offset: -1px;
    box-shadow: 0 0 5px var(--steam-glow);
  }
  .open:focus-visible {
    outline: 3px solid var(--blue);
  }
  .held {
    border-color: var(--ink);
    background: var(--glow);
  }
</style>
