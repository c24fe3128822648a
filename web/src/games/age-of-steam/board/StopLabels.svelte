<!--
  The stops' names, kept clear of their neighbours and their track, and larger on a small map.
-->
<script lang="ts">
  import type { View } from "../../../api/generated/age-of-steam";
  import { localName } from "../describe/places";
  import type { Grid } from "./geometry";
  import { placeLabels, type Obstacles } from "./labelPlacement";

  interface Props {
    view: View;
    grid: Grid;
    /** The pixels to the unit. */
    scale: number;
    marks: Obstacles["marks"];
    box: Obstacles["box"];
  }
  let { view, grid, scale, marks, box }: Props = $props();

  const { stops, links, sections } = $derived(view);
  const places = $derived(
    stops.map(({ name, hex, colour }) => ({
      name: localName(name),
      at: grid.centre(hex),
      city: !!colour,
    })),
  );
  const track = $derived(
    [...links, ...sections]
      .flatMap((line) => line.pieces)
      .flatMap((piece) => [
        grid.middle(piece),
        ...piece.edges.map((edge) => grid.towards(piece.hex, edge, 20)),
      ]),
  );
  // As text, so that a move which changes nothing on the map does not place them again either.
  const given = $derived(JSON.stringify([places, { marks, track, box }, scale]));
  const labels = $derived(placeLabels(...(JSON.parse(given) as Parameters<typeof placeLabels>)));
</script>

{#each labels as label, number (number)}
  {#if label}
    <text
      class={{ town: !places[number].city }}
      x={label.x}
      y={label.y + 0.36 * label.size}
      font-size={label.size}
      textLength={2 * label.across}
      lengthAdjust="spacingAndGlyphs"
    >
      {places[number].name}
    </text>
  {/if}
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
