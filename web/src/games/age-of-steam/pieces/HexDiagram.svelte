<!-- A few hexes in a row, drawn as on the map. -->

<script lang="ts">
  import { Grid, RADIUS } from "../board/geometry";
  import Terrain from "../board/Terrain.svelte";
  import Disc from "./Disc.svelte";
  import Rails from "./Rails.svelte";
  import type { Cell } from "./ruleDiagrams";
  import StopMark from "./StopMark.svelte";

  let { cells }: { cells: Cell[] } = $props();

  const grid = new Grid(true);
  const EDGE = RADIUS + 4;
  const row = $derived(cells.map((cell, q) => ({ ...cell, hex: `${q},0` })));
  const map = $derived({
    terrain: Object.fromEntries(row.map(({ hex, terrain }) => [hex, terrain ?? "plain"])),
    printed_costs: Object.fromEntries(
      row.flatMap(({ hex, price }) => (price ? [[hex, price]] : [])),
    ),
  });
  const waterEdges = $derived(
    Object.fromEntries(row.flatMap(({ hex, wet }) => (wet ? [[hex, wet]] : []))),
  );
  const width = $derived(grid.centre(row.at(-1)!.hex)[0] + 2 * EDGE);
  const BLANK = { id: "", name: { en: "", ja: "" }, colour: null, letter: null, cubes: [] };
</script>

<svg viewBox="{-EDGE} {-EDGE} {width} {2 * EDGE}" width={0.9 * width} aria-hidden="true">
  <Terrain {map} {waterEdges} {grid} />
  {#each row as { hex, track = [] } (hex)}
    {#each track as { edges, owner }, number (number)}
      <Rails pieces={[{ hex, edges }]} {owner} {grid} />
    {/each}
  {/each}
  {#each row as { hex, stop, closed, track = [] } (hex)}
    {#if stop}
      <StopMark
        stop={{ ...BLANK, hex, ...stop }}
        view={{ round: 1, port_closes: closed ? 1 : undefined, display: [] }}
        {grid}
        open={[]}
      />
    {/if}
    {#each track as { edges, owner, disc }, number (number)}
      {#if disc && owner !== null}<Disc {owner} at={grid.middle({ hex, edges })} />{/if}
    {/each}
  {/each}
</svg>

<style>
  svg {
    display: block;
    max-width: 100%;
  }
</style>
