<!-- The goods display. Given a hand, its empty boxes take the cubes drawn for Production. -->
<script lang="ts">
  import { roving } from "../../shell/keyboard.svelte";
  import type { Words } from "../../shell/words.svelte";
  import Cube from "./Cube.svelte";
  import type { Hand } from "./hand.svelte";
  import { GOODS } from "./paint";
  import { ems, stopName } from "./places";
  import { stopOf, type View } from "./view";
  import { describe } from "./wording";

  let { view, hand, say }: { view: View; hand?: Hand; say: Words } = $props();

  const cube = $derived(hand?.focus.cube ?? view.held[0]);
</script>

{#if hand}
  <div class="row">
    {#each view.held as colour, number (number)}
      <button
        class={["button", { held: view.held.indexOf(cube) === number }]}
        aria-pressed={view.held.indexOf(cube) === number}
        onclick={() => hand.point({ cube: colour })}
      >
        <Cube {colour} alone />{say(`colour-${colour}`)}
      </button>
    {/each}
  </div>
{/if}
<div
  class={["halves", { placing: hand }]}
  role={hand && "toolbar"}
  aria-label={hand && say("goods-display")}
  {@attach hand && roving}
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
          <small style:--ems={ems(name)}>{name}</small>
          {#each column.boxes as box, number (number)}
            {const move = $derived(`place ${cube} ${column.id} ${number + 1}`)}
            {#if hand?.turn?.moves.includes(move)}
              <button
                class="box open"
                aria-label={describe(move, {}, view, say)}
                aria-pressed={hand.turn.selected === move}
                data-move={move}
                onclick={() => hand.turn?.pick(move)}
              >
                {#if hand.turn.selected === move}<Cube colour={cube} alone />{/if}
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
    background: #f1e8d0;
  }
  .dark {
    background: #46505f;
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
    border-bottom: 3px solid #b9b4a6;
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
    background: #8884;
  }
  .open {
    background: #fffdf6;
    outline: 2px dashed #a86f00;
    outline-offset: -1px;
    box-shadow: 0 0 5px #ffc400;
  }
  .open:focus-visible {
    outline: 3px solid var(--blue);
  }
  .held {
    border-color: var(--ink);
    background: var(--glow);
  }
</style>
