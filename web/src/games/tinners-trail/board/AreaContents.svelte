<!-- What is drawn in one area of the map: its mine and developments, its cubes and its name. -->
<script lang="ts">
  import type { Area, Contents } from "../../../api/generated/tinners-trail";
  import { SEAT_COLOURS } from "../../../ui/seatColours";
  import Cube from "../pieces/Cube.svelte";
  import { ICON_PATHS } from "../pieces/icons";
  import { pieceSpacing } from "./piecePlacement";

  interface Props {
    area: Area;
    /** The area as the current gesture would leave it, and the piece that it would add. */
    after?: Contents;
    planned?: string | null;
    name: string;
    /** How far it is to the map's left and right edges. The name is kept within them. */
    room?: [number, number];
  }
  let { area, after, planned, name, room = [Infinity, Infinity] }: Props = $props();

  const pieces = $derived([
    ...(area.mine === null ? [] : ["auction"]),
    ...area.pieces,
    ...(planned ? [planned] : []),
  ]);
  /** Half the width of the name at its largest, where a Japanese letter is twice a Latin one. */
  const reach = $derived([...name].reduce((sum, letter) => sum + (letter > "ÿ" ? 7 : 4), 0));
  const shift = $derived(Math.max(0, reach - room[0]) - Math.max(0, reach - room[1]));
</script>

<g transform="translate(0 {(pieces.length ? 8 : 0) - (name ? 4 : 0)})">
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
      <Cube {kind} {count} x={(kind - 1) * 20.5} changed={count !== area.cubes[kind]} />
    {/each}
  {/if}
  {#if name}<text class="name" x={shift} y="23">{name}</text>{/if}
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
    font: 700 11.5px var(--serif);
  }
  .name:lang(ja) {
    font-size: 10.5px;
    letter-spacing: -0.08em;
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
