<!-- One space of the road as a button. It lies over the space's emblem, and veils one that is barred. -->
<script lang="ts">
  import { svgButton } from "../../../ui/svgButton";
  import type { Availability } from "../view";
  import { badgeOf, BADGE_RADIUS, type Point, type Spot } from "./roadLayout";

  interface Props {
    spot: Spot;
    /** The emblem's radius. */
    size: number;
    stop: string;
    room: number;
    /** With Crossroads, the action that may be chosen instead of the usual one. */
    action?: string;
    label: string;
    /** An inn's name. */
    sign?: string;
    availability: Availability;
    tabStop: boolean;
    /** Whether the pawn whose turn it is stands here. */
    current: boolean;
    onpick(): void;
    onkey(event: KeyboardEvent): void;
  }
  let {
    spot,
    size,
    stop,
    room,
    action,
    label,
    sign,
    availability,
    tabStop,
    current,
    onpick,
    onkey,
  }: Props = $props();

  const { x, y } = $derived(spot);
  const about = $derived.by(() => {
    const picture = ["paddy", "mountain", "sea"].includes(stop);
    return [
      stop,
      ...(action ? [action] : []),
      picture ? "panorama" : "",
      room === 2 ? "double" : "",
    ].join(" ");
  });

  const disc = ({ x, y }: Point, r: number) =>
    `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`;
  const veil = $derived(
    disc(spot, size + 1) + (action ? disc(badgeOf(spot, size), BADGE_RADIUS + 0.5) : ""),
  );
</script>

<g
  class="space {availability}"
  aria-label={label}
  aria-pressed={availability === "selected"}
  data-about={about}
  data-space={spot.space}
  aria-current={current ? "location" : undefined}
  {...svgButton(onpick, tabStop)}
  onkeydowncapture={onkey}
>
  <rect x={x - 30} y={y - size - 22} width="60" height={2 * size + 38} fill="transparent" />
  <path class="veil" d={veil} />
  <circle class="focus halo" cx={x} cy={y} r={size + 10} />
  <circle class="focus" cx={x} cy={y} r={size + 10} />
  {#if sign}
    <rect class="sign" x={x - 32} y={y + size - 7} width="64" height="18" rx="3" />
    <text {x} y={y + size + 6.5} aria-hidden="true">{sign}</text>
  {/if}
</g>

<style>
  .space {
    cursor: pointer;
    outline: none;
    -webkit-tap-highlight-color: transparent;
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
</style>
