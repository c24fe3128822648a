<!-- One space of the road: its emblem, and a stone for each pawn that it holds. -->
<script lang="ts">
  import { svgButton } from "../../../ui/svgButton";
  import { art } from "../pieces/art";
  import type { Availability } from "../view";
  import { slotOffset, type Spot } from "./roadLayout";

  interface Props {
    spot: Spot;
    radius: number;
    stop: string;
    room: number;
    /** With Crossroads, the action that may be chosen instead of the usual one. */
    action?: string;
    label: string;
    /** The name that is written beneath. */
    caption: string;
    availability: Availability;
    tabStop?: boolean;
    /** Whether the pawn whose turn it is stands here. */
    current?: boolean;
    onpick(): void;
    onkey?(event: KeyboardEvent): void;
  }
  let {
    spot,
    radius,
    stop,
    room,
    action,
    label,
    caption,
    availability,
    tabStop = false,
    current = false,
    onpick,
    onkey,
  }: Props = $props();

  const size = $derived(stop === "inn" ? radius + 4 : radius);
  const about = $derived.by(() => {
    const picture = ["paddy", "mountain", "sea"].includes(stop);
    return [
      stop,
      ...(action ? [action] : []),
      picture ? "panorama" : "",
      room === 2 ? "double" : "",
    ].join(" ");
  });
  const legal = $derived(availability === "open" || availability === "selected");
</script>

<g
  class="space {availability}"
  transform="translate({spot.x} {spot.y})"
  aria-label={label}
  aria-pressed={availability === "selected"}
  data-about={about}
  data-space={spot.space}
  aria-current={current ? "location" : undefined}
  {...svgButton(onpick, tabStop)}
  onkeydowncapture={onkey}
>
  <rect x="-30" y={-size - 22} width="60" height={2 * size + 30} fill="transparent" />
  {#if stop !== "inn"}
    {#each { length: room }, slot}
      <ellipse cx={slotOffset(slot, room, 1)} cy={-radius - 10} rx="10" ry="4" />
    {/each}
  {/if}
  {#if legal}<circle class="glow" r={size + 6} />{/if}
  <circle class="ring" r={size + 1.5} />
  <image href={art(`stop/${stop}`)} x={-size} y={-size} width={2 * size} height={2 * size} />
  <circle class="veil" r={size + 1} />
  {#if action}
    <g transform="translate({size * 0.72} {size * 0.42})">
      <circle class="ring" r="12" />
      <image href={art(`action/${action}`)} x="-11" y="-11" width="22" height="22" />
      <circle class="veil" r="11.5" />
    </g>
  {/if}
  <circle class="focus halo" r={size + 10} />
  <circle class="focus" r={size + 10} />
  {#if caption && stop === "inn"}
    <rect class="sign" x="-32" y={size - 7} width="64" height="18" rx="3" />
    <text y={size + 6.5} aria-hidden="true">{caption}</text>
  {:else if caption}
    <text
      class="station"
      y={size + 14}
      textLength={caption.length > 8 ? 57 : undefined}
      lengthAdjust="spacingAndGlyphs"
      aria-hidden="true"
    >
      {caption}
    </text>
  {/if}
</g>

<style>
  .space {
    cursor: pointer;
    outline: none;
    -webkit-tap-highlight-color: transparent;
  }
  ellipse {
    fill: var(--tokaido-stone);
    stroke: var(--tokaido-stone-border);
    stroke-width: 1.2;
  }
  .ring {
    fill: var(--card);
  }
  .glow {
    fill: var(--glow);
    stroke: var(--tokaido-open-space-border);
    stroke-width: 1.5;
  }
  .selected .glow {
    stroke: var(--red);
    stroke-width: 5;
  }
  .focus {
    display: none;
    fill: none;
    stroke: var(--blue);
    stroke-width: 3.5;
  }
  .halo {
    stroke: #fff;
    stroke-width: 7;
  }
  .space:focus-visible .focus {
    display: inline;
  }
  .sign {
    fill: var(--card);
    stroke: var(--tokaido-road-marks);
  }
  /* Far cheaper to draw than a translucent emblem. */
  .veil {
    fill: var(--card);
    fill-opacity: 0.5;
    visibility: hidden;
  }
  .barred .veil {
    visibility: visible;
  }
  text {
    fill: var(--ink);
    font: 700 12.5px var(--serif);
    text-anchor: middle;
  }
  .station {
    font: 600 11px var(--serif);
    paint-order: stroke;
    stroke: var(--card);
    stroke-width: 3;
    stroke-linejoin: round;
  }
</style>
