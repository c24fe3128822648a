<!--
  The stops' names, kept clear of their neighbours and their track, and larger on a small map.
-->
<script lang="ts">
  import type { View } from "../../../api/generated/age-of-steam";
  import { localName } from "../describe/places";
  import type { Grid, Point } from "./geometry";
  import { placeLabels, type Obstacles } from "./labelPlacement";

  interface Props {
    view: View;
    grid: Grid;
    /** The pixels to the unit. */
    scale: number;
    /** Where discs and markers lie. */
    discs: Point[];
    box: Obstacles["box"];
  }
  let { view, grid, scale, discs, box }: Props = $props();

  // In steps, so that a pinch does not place the names again in every frame.
  const growth = $derived(Math.max(1, Math.min(1.5, Math.round(7.2 / scale) / 10)));
  const places = $derived(
    view.stops.map(({ name, hex, colour }) => ({
      name: localName(name),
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
  // As text, so that a move which changes nothing on the map does not place them again either.
  const given = $derived(JSON.stringify([places, { discs, track, box }, growth]));
  const labels = $derived(placeLabels(...(JSON.parse(given) as Parameters<typeof placeLabels>)));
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
    fill: var(--steam-city-name);
    font-weight: 700;
    paint-order: stroke;
    stroke: var(--steam-name-halo);
    stroke-linejoin: round;
    stroke-width: 0.26em;
    text-anchor: middle;
  }
  .town {
    fill: var(--steam-town-name);
  }
  .town:lang(en) {
    font-family: var(--serif);
    font-style: italic;
  }
</style>
