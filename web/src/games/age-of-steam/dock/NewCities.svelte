<!-- Urbanizing: a new city and a town, chosen in either order. -->
<script lang="ts">
  import { describe } from "../describe/moves";
  import { stopName } from "../describe/places";
  import type { ChoiceProps } from "../gestures/selection.svelte";
  import { urbanize } from "../gestures/taps";
  import Cube from "../pieces/Cube.svelte";

  let { selection, say }: ChoiceProps = $props();

  const { view, focus } = $derived(selection);
  const pairs = $derived(selection.listed("urbanize").map((each) => each.split(" ")));
  const cities = $derived(view.display.filter(({ id }) => pairs.some(([, city]) => city === id)));
</script>

{#each cities as { id, new_city_colour: colour, half, die } (id)}
  {const move = $derived(focus.stop && `urbanize ${focus.stop} ${id}`)}
  <button
    class="button"
    data-letter={id}
    data-move={move}
    data-about="new-city-{id}"
    aria-label={move && describe(move, {}, view, say)}
    aria-pressed={focus.letter === id}
    onclick={() => urbanize(selection, { letter: id })}
  >
    <Cube colour={colour!} alone />
    <span class="unseen">{say(`colour-${colour}`)}</span>
    <span class="city">{id.toUpperCase()}<small>{say(`column-${half}-${die}`)}</small></span>
  </button>
{/each}
{#each focus.stop ? [] : new Set(pairs.map(([town]) => town)) as stop (stop)}
  <button class="button" onclick={() => urbanize(selection, { stop })}>
    {stopName(view, stop)}
  </button>
{/each}

<style>
  .city {
    display: grid;
    line-height: 1.1;
  }
</style>
