<!-- The map's land and the water that takes track, coloured by terrain. Each hex is a target for taps. -->
<script lang="ts">
  import type { GameMap } from "../../../api/generated/age-of-steam";
  import { EDGES, headlands, landBeyond, rimOf } from "./borders";
  import { translate, type Grid } from "./geometry";

  interface Props {
    map: Pick<GameMap, "terrain" | "printed_costs"> & { land_borders?: string[] };
    /** The wet edges of each hex that is half water. */
    waterEdges?: Record<string, number[]>;
    grid: Grid;
    about?: Record<string, string>;
    /** The hexes whose printed prices are left out, or `true` for all. */
    unpriced?: string[] | true;
  }
  let { map, waterEdges = {}, grid, about = {}, unpriced = [] }: Props = $props();

  const WAVES = "m-13-7q4-4 8 0t8 0t8 0m-27 8q4-4 8 0t8 0t8 0t8 0m-27 8q4-4 8 0t8 0t8 0";
  const PEAKS = "m-17 9l12-21l12 21m-5-9l6-7l10 16m-23-21l2 21m0-13l4 13m7-16l2 16m0-9l4 9";
  const BRIDGE = "m-14-4h28m-25 0v9a5.5 6 0 0 1 11 0a5.5 6 0 0 1 11 0v-9";

  const hexes = $derived(Object.keys(map.terrain));
  const water = $derived(hexes.filter((hex) => map.terrain[hex] === "water"));
  const wet = $derived({ ...Object.fromEntries(water.map((hex) => [hex, EDGES])), ...waterEdges });
  const rim = $derived(rimOf(hexes, grid, wet));
  const dryHalves = $derived(
    Object.entries(waterEdges)
      .map(([hex, edges]) =>
        grid.sectors(
          hex,
          EDGES.filter((edge) => !edges.includes(edge)),
        ),
      )
      .join(""),
  );
  const beyond = $derived(
    landBeyond(hexes, map.land_borders ?? [], grid)
      .map(([[left, right], [top, bottom]]) => `M${left} ${top}H${right}V${bottom}H${left}z`)
      .join(""),
  );

  /** One path for all the hexes of a terrain, which is quicker to paint than one for each. */
  const pattern = (terrain: string, shape: string) =>
    hexes
      .filter((hex) => map.terrain[hex] === terrain && !(hex in map.printed_costs))
      .map((hex) => `M${grid.centre(hex)}${shape}`)
      .join("");
</script>

{#snippet targets(some: string[])}
  {#each some as hex (hex)}
    <path
      class={["hex", map.terrain[hex]]}
      data-hex={hex}
      data-about={about[hex]}
      d={grid.outline(hex)}
    />
  {/each}
{/snippet}

<path class="shallows" d={rim} />
<path class="beyond" d={beyond} />
<path class="beyond headland" d={headlands(hexes, grid)} />
{@render targets(Object.keys(wet))}
<path class="shore" d={rim} />
<path class="dry" d={dryHalves} />
{@render targets(hexes.filter((hex) => !(hex in wet)))}
<path class="waves bridge" d={pattern("water", BRIDGE)} />
<path class="waves" d={pattern("river", WAVES)} />
<path class="peaks" d={pattern("mountain", PEAKS)} />
{#each Object.entries(map.printed_costs) as [hex, cost] (hex)}
  {#if unpriced !== true && !unpriced.includes(hex)}
    <text transform={translate(grid.centre(hex))} y="5">${cost}</text>
  {/if}
{/each}

<style>
  .shallows {
    stroke: var(--steam-shallows);
    stroke-linecap: round;
    stroke-width: 14;
  }
  .beyond {
    fill: var(--steam-land-beyond);
  }
  .headland {
    stroke: var(--steam-land-beyond);
    stroke-linejoin: round;
    stroke-width: 56;
  }
  .dry {
    fill: var(--steam-plain);
    pointer-events: none;
  }
  .shore {
    pointer-events: none;
    stroke: var(--steam-outline);
    stroke-linecap: round;
    stroke-width: 3.5;
  }
  .hex {
    fill: var(--steam-plain);
    stroke: var(--steam-hex-border);
    stroke-width: 0.8;
  }
  .river {
    fill: var(--steam-river);
  }
  .mountain {
    fill: var(--steam-mountain);
  }
  .water,
  .half-water {
    fill: var(--steam-water);
    stroke: var(--steam-water-border);
    stroke-dasharray: 3 3;
  }
  .waves,
  .peaks {
    fill: none;
    stroke: var(--steam-river-waves);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.3;
    pointer-events: none;
  }
  .bridge {
    stroke: var(--steam-water-border);
  }
  .peaks {
    stroke: var(--steam-mountain-peaks);
    stroke-width: 1.1;
  }
  text {
    fill: var(--steam-printed-cost);
    font: 700 15px var(--serif);
    text-anchor: middle;
    pointer-events: none;
  }
</style>
