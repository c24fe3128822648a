<!-- What is drawn in one area of the map: its mine and developments, its cubes and its name. -->
<script lang="ts">
  import type { Area, Contents } from "../../../api/generated/tinners-trail";
  import { SEAT_COLOURS } from "../../../ui/seatColours";
  import Cube from "../pieces/Cube.svelte";
  import { ICON_PATHS } from "../pieces/icons";
  import { NAME_DROP, type Name } from "./namePlacement";
  import { pieceSpacing } from "./piecePlacement";

  interface Props {
    area: Area;
    /** The area as the current gesture would leave it, and the piece that it would add. */
    after?: Contents;
    planned?: string | null;
    name?: Name;
  }
  let { area, after, planned, name }: Props = $props();

  const pieces = $derived([
    ...(area.mine === null ? [] : ["auction"]),
    ...area.pieces,
    ...(planned ? [planned] : []),
  ]);
</script>

<g>
  {#each pieces as piece, number (piece)}
    <g
      class="piece"
      data-about={piece === "auction" ? "mine" : piece}
      transform="translate({(number - pieces.length / 2) *
        pieceSpacing(pieces.length)} -30) scale(0.78)"
    >
      {#if piece === "auction" && area.mine !== null}
        <path
          d={ICON_PATHS[piece]}
          fill={SEAT_COLOURS[area.mine]}
          transform="translate(-4 -5) scale(1.2)"
        />
        <text class="seat" x="7" y="20">{area.mine + 1}</text>
      {:else}
        <path d={ICON_PATHS[piece]} fill={piece === planned ? "var(--red)" : "var(--ink)"} />
      {/if}
    </g>
  {/each}
  {#if area.empty}
    <path class={["pick", { changed: after }]} d={ICON_PATHS.dig} transform="translate(-12 -13)" />
  {:else}
    {#each after?.cubes ?? area.cubes as count, kind (kind)}
      <Cube {kind} {count} x={(kind - 1) * 20.5} changed={count !== area.cubes[kind]} lively />
    {/each}
  {/if}
  {#if name}<text
      class="name"
      x={name.shift}
      y={NAME_DROP + 0.35 * name.size}
      font-size={name.size}
      textLength={name.width}
      lengthAdjust="spacingAndGlyphs"
    >
      {name.text}
    </text>{/if}
</g>

<style>
  .piece path {
    stroke: var(--card);
    stroke-width: 2;
    paint-order: stroke;
    stroke-linejoin: round;
  }
  .piece {
    animation: appear 0.6s;
  }
  text {
    text-anchor: middle;
  }
  .seat {
    fill: #fff;
    font:
      700 16px system-ui,
      sans-serif;
  }
  .name {
    fill: var(--tinners-area-name);
    stroke: var(--tinners-area);
    stroke-width: 3;
    paint-order: stroke;
    font-family: var(--serif);
    font-weight: 700;
  }
  .pick {
    fill: var(--tinners-empty-area-pick);
  }
  .changed {
    fill: var(--red);
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
