<!-- The stops' names, kept clear of their neighbours and their track, and larger on a small map. -->
<script lang="ts">
  import { apart, RADIUS, shift, type Grid } from "./geometry";
  import { ems, local } from "./places";
  import type { Stop, View } from "./view";

  /** `scale` is the pixels to the unit. */
  let { view, grid, scale }: { view: View; grid: Grid; scale: number } = $props();

  const SIZES = { least: 9.5, most: 12 };
  const growth = $derived(Math.max(1, Math.min(1.5, 0.72 / scale)));
  const pieces = $derived([...view.links, ...view.sections].flatMap((line) => line.pieces));

  /** The side, -1 or 1, on which another stop stands right beside it, or else 0. */
  function crowding(stop: Stop): number {
    const [x, y] = grid.centre(stop.hex);
    const beside = view.stops
      .map((other) => grid.centre(other.hex))
      .filter(([across, down]) => down === y && across !== x && Math.abs(across - x) < 2 * RADIUS);
    return Math.sign(beside.reduce((sum, [across]) => sum + across - x, 0));
  }

  function overAnother(hex: string): boolean {
    const here = grid.centre(hex);
    return view.stops
      .map((other) => grid.centre(other.hex))
      .some((there) => there[1] > here[1] && apart(here, there) < 2 * RADIUS);
  }

  /** A name goes above a city that stands over a stop, and a town whose exits mostly lead down. */
  function baseline({ colour, hex }: Stop): number {
    if (colour) return overAnother(hex) ? -26 : 15 + 9 * growth;
    const down = pieces
      .filter((piece) => piece.hex === hex)
      .reduce((sum, { edges }) => sum + grid.towards("0,0", edges[0])[1], 0);
    return down > 1 ? -12 : 11 + 9 * growth;
  }
</script>

{#each view.stops as stop (stop.id)}
  {const name = $derived(local(stop.name))}
  {const side = $derived(crowding(stop))}
  {const room = $derived(side ? 52 * growth : 46 + 28 * growth)}
  {const fitting = $derived(room / ems(name))}
  {const size = $derived(Math.max(SIZES.least, Math.min(SIZES.most * growth, fitting)))}
  <text
    class={{ town: !stop.colour }}
    transform={shift(grid.centre(stop.hex))}
    x={-side *
      Math.max(0, Math.min(room, size * ems(name)) / 2 - (overAnother(stop.hex) ? 15 : 23))}
    y={baseline(stop)}
    font-size={size}
    textLength={fitting < SIZES.least ? room : undefined}
    lengthAdjust="spacingAndGlyphs"
  >
    {name}
  </text>
{/each}

<style>
  text {
    fill: #1d2027;
    font-weight: 700;
    paint-order: stroke;
    stroke: #fffaf0;
    stroke-linejoin: round;
    stroke-width: 0.26em;
    text-anchor: middle;
  }
  .town {
    fill: #4a3d22;
  }
  .town:lang(en) {
    font-family: var(--serif);
    font-style: italic;
  }
</style>
