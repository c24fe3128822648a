<!-- A map as it is set up, or the part of it round some hexes, to point at in an explanation. -->
<script lang="ts">
  import type { View } from "../../../api/generated/age-of-steam";
  import StopMark from "../pieces/StopMark.svelte";
  import { boxAround, Grid, RADIUS } from "./geometry";
  import { inSteps, printedMarks, showsFigures, showsGrowthNumbers } from "./legibility";
  import { placeSpecials } from "./specialLinkPlacement";
  import SpecialLinks from "./SpecialLinks.svelte";
  import StopLabels from "./StopLabels.svelte";
  import Terrain from "./Terrain.svelte";

  let { view, around }: { view: View; around?: string[] } = $props();

  const grid = $derived(new Grid(view.map.pointy));
  const box = $derived.by(() => {
    const centres = (around ?? Object.keys(view.map.terrain)).map((hex) => grid.centre(hex));
    return boxAround(centres, (around ? 2.7 : 1.6) * RADIUS);
  });
  const natural = $derived((around ? 1.1 : 0.55) * box.width);
  let width = $state(0);
  const scale = $derived(inSteps((width || natural) / box.width));
  const specials = $derived(placeSpecials(view, grid));
  const shown = $derived({
    ...view,
    stops: view.stops.filter(({ hex }) => around?.includes(hex) ?? true),
  });
</script>

<svg
  viewBox="{box.x} {box.y} {box.width} {box.height}"
  width={natural}
  bind:clientWidth={width}
  aria-hidden="true"
>
  <Terrain
    map={view.map}
    waterEdges={view.water_edges}
    {grid}
    unpriced={showsFigures(scale) ? [] : true}
  />
  {#each shown.stops as stop (stop.id)}<StopMark
      {stop}
      {view}
      {grid}
      open={[]}
      crowded
      numbered={showsGrowthNumbers(scale)}
    />{/each}
  {#each view.map.blocked as { hex, edge }, number (number)}
    <path d={grid.side(hex, edge)} stroke="#000" stroke-width="6" stroke-linecap="round" />
  {/each}
  <StopLabels
    view={shown}
    {grid}
    {scale}
    {box}
    marks={printedMarks(view.map, specials, grid, scale)}
  />
  <SpecialLinks {view} placed={specials} open={[]} {scale} />
</svg>

<style>
  svg {
    display: block;
    max-width: 100%;
    border-radius: 8px;
    background: var(--steam-sea-top);
  }
</style>
