<!-- Deurbanization: the cubes of the city that was tapped, and the choice to take none. -->
<script lang="ts">
  import { describe } from "../describe/moves";
  import { stopName } from "../describe/places";
  import type { ChoiceProps } from "../gestures/selection.svelte";
  import { cubeToRemove } from "../gestures/taps";
  import Cube from "../pieces/Cube.svelte";
  import { stopOf } from "../view";
  import MoveButton from "./MoveButton.svelte";

  let { selection, say }: ChoiceProps = $props();

  const { view } = $derived(selection);
  const city = $derived(cubeToRemove(selection)?.stop);
</script>

<MoveButton {selection} move="deurbanize nothing">{say("move-deurbanize-nothing")}</MoveButton>
{#if city}
  <div class="cubes">
    <span class="soft">{stopName(view, city)}</span>
    {#each new Set(stopOf(view, city).cubes) as colour (colour)}
      {const move = $derived(`deurbanize ${city} ${colour}`)}
      <MoveButton {selection} {move} aria-label={describe(move, {}, view, say)}>
        <Cube {colour} alone />
      </MoveButton>
    {/each}
  </div>
{/if}

<style>
  /* A city's cubes go to the next line together. */
  .cubes {
    display: flex;
    flex-wrap: wrap;
    gap: inherit;
    align-items: center;
    max-width: 100%;
  }
</style>
