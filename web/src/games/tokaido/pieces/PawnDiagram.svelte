<!-- A few spaces of road with pawns on them, and an arrow over the pawn whose turn it is. -->
<script lang="ts">
  import { slotOffset, type RoadLayout } from "../board/roadLayout";
  import { art } from "./art";
  import Pawn from "./Pawn.svelte";

  interface Props {
    stops: string[];
    /** In the order in which they arrived. A null seat is the neutral traveller. */
    pawns: { seat: number | null; space: number }[];
    moving: number | null;
  }
  let { stops, pawns, moving }: Props = $props();

  const STEP = 64;
  const ROAD = 86;
  const width = $derived(STEP * stops.length + 16);
  const layout: RoadLayout = $derived({
    width,
    height: ROAD + 26,
    radius: 22,
    spots: stops.map((_, space) => ({ space, x: 8 + STEP * (space + 0.5), y: ROAD, runs: 1 })),
    path: `M0 ${ROAD - 8}H${width - 9}l9 8-9 8H0Z`,
    pointers: [],
    strips: [],
  });
</script>

<svg viewBox="0 0 {width} {layout.height}" {width}>
  <path d={layout.path} />
  {#each layout.spots as { space, x, y } (space)}
    <image href={art(`stop/${stops[space]}`)} x={x - 22} y={y - 22} width="44" height="44" />
  {/each}
  {#each pawns as pawn (pawn.seat)}
    {const here = $derived(pawns.filter(({ space }) => space === pawn.space))}
    {const aside = $derived(slotOffset(here.indexOf(pawn), here.length, 1))}
    <Pawn {layout} {...pawn} {aside} active={pawn.seat === moving} />
  {/each}
</svg>

<style>
  svg {
    display: block;
    max-width: 100%;
  }
  path {
    fill: var(--tokaido-road);
    stroke: var(--tokaido-road-edge);
  }
</style>
