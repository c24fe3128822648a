<!-- A map's land, cities and special links, small enough to choose it by. -->
<script lang="ts">
  import type { View } from "../../api/generated/age-of-steam";
  import { boxAround, Grid, RADIUS } from "./board/geometry";
  import { placeSpecials } from "./board/specialLinkPlacement";
  import Terrain from "./board/Terrain.svelte";
  import "./colours.css";
  import StopMark from "./pieces/StopMark.svelte";

  let { view }: { view: View } = $props();

  const { map } = $derived(view);
  const grid = $derived(new Grid(map.pointy));
  const { x, y, width, height } = $derived(
    boxAround(
      Object.keys(map.terrain).map((hex) => grid.centre(hex)),
      1.5 * RADIUS,
    ),
  );
</script>

<svg viewBox="{x} {y} {width} {height}" aria-hidden="true">
  <Terrain {map} waterEdges={view.water_edges} {grid} unpriced />
  {#each placeSpecials(view, grid) as { id, path } (id)}<path d={path} />{/each}
  {#each view.stops as stop (stop.id)}
    <StopMark {stop} {view} {grid} open={[]} numbered={false} />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    background: var(--steam-sea-top);
    pointer-events: none;
  }
  path {
    fill: none;
    stroke: var(--steam-special-link);
    stroke-width: 9;
  }
</style>
