<!-- The discs, tags and names that stand on the map, each clear of the others. -->
<script lang="ts">
  import type { View } from "../../../api/generated/age-of-steam";
  import Disc from "../pieces/Disc.svelte";
  import type { Grid } from "./geometry";
  import type { Obstacles } from "./labelPlacement";
  import { DISC_RADIUS, LEGIBLE, markGrowth, printedMarks, showsFigures } from "./legibility";
  import { around, covered, placeDiscs, placeTags } from "./markPlacement";
  import type { Special } from "./specialLinkPlacement";
  import StopLabels from "./StopLabels.svelte";

  interface Props {
    view: View;
    grid: Grid;
    scale: number;
    box: Obstacles["box"];
    specials: Special[];
    /** By hex, a label on a stop that may be tapped next. */
    tags: Record<string, string>;
  }
  let { view, grid, scale, box, specials, tags }: Props = $props();

  const { map, links, sections, stops } = $derived(view);
  const growth = $derived(markGrowth(scale));
  const tagGrowth = $derived(Math.max(1, LEGIBLE / scale));
  const discs = $derived(placeDiscs([...links, ...sections], grid, DISC_RADIUS * growth));
  const fixed = $derived([
    ...printedMarks(map, specials, grid, scale),
    ...discs.map(({ at }) => around(at, DISC_RADIUS * growth)),
  ]);
  const tagged = $derived(Object.keys(tags));
  const placed = $derived.by(() => {
    const cities = stops.filter(({ colour }) => colour).map(({ hex }) => grid.centre(hex));
    const numbers = cities.map(([x, y]) => around([x + 9, y - 18], 11, 6));
    const cubes = cities.map((at) => around(at, 16, 6));
    const centres = tagged.map((hex) => grid.centre(hex));
    return placeTags(centres, tagGrowth, [...fixed, ...numbers, ...cubes]);
  });
</script>

<g class="still">
  <StopLabels {view} {grid} {scale} {box} marks={[...fixed, ...placed]} />
  {#each discs as { owner, at }, number (number)}
    <Disc {owner} {at} {growth} numbered={showsFigures(scale) && !covered(around(at, 4), placed)} />
  {/each}
</g>
{#each placed as { x, y }, number (tagged[number])}
  {const hex = $derived(tagged[number])}
  <g class="tag" data-to={hex} data-hex={hex} transform="translate({x} {y}) scale({tagGrowth})">
    <rect x="-17" y="-9" width="34" height="18" rx="8" />
    <text y="4.5">{tags[hex]}</text>
  </g>
{/each}

<style>
  .still {
    pointer-events: none;
  }
  .tag {
    cursor: pointer;
  }
  rect {
    fill: var(--ink);
    stroke: var(--steam-price-tag-border);
  }
  text {
    fill: #fff;
    font-size: 12.5px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
