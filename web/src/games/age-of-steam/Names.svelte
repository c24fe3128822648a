<!-- The stops' names, kept clear of their neighbours and their track, and larger on a small map. -->
<script lang="ts">
  import type { Grid, Point } from "./geometry";
  import { letter, type Sheet } from "./lettering";
  import { local } from "./places";
  import type { View } from "./view";

  interface Props {
    view: View;
    grid: Grid;
    /** The pixels to the unit. */
    scale: number;
    /** Where discs and markers lie. */
    discs: Point[];
    box: Sheet["box"];
  }
  let { view, grid, scale, discs, box }: Props = $props();

  // In steps, so that a pinch does not set the names afresh in every frame.
  const growth = $derived(Math.max(1, Math.min(1.5, Math.round(7.2 / scale) / 10)));
  const places = $derived(
    view.stops.map(({ name, hex, colour }) => ({
      name: local(name),
      at: grid.centre(hex),
      city: !!colour,
    })),
  );
  const track = $derived(
    [...view.links, ...view.sections]
      .flatMap((line) => line.pieces)
      .flatMap((piece) => [
        grid.middle(piece),
        ...piece.edges.map((edge) => grid.towards(piece.hex, edge, 20)),
      ]),
  );
  // As text, so that a move which changes nothing on the map does not set them afresh either.
  const given = $derived(JSON.stringify([places, { discs, track, box }, growth]));
  const labels = $derived(letter(...(JSON.parse(given) as Parameters<typeof letter>)));
</script>

{#each labels as { x, y, across, size, squeezed }, number (number)}
  <text
    class={{ town: !places[number].city }}
    {x}
    y={y + 0.36 * size}
    font-size={size}
    textLength={squeezed ? 2 * across : undefined}
    lengthAdjust="spacingAndGlyphs"
  >
    {places[number].name}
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
