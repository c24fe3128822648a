<!-- One space of the road: its emblem, and a stone for each pawn that it holds. -->
<script lang="ts">
  import { pressable } from "../../shell/pressable";
  import { art } from "./art";
  import { slotOffset, type Spot } from "./route";

  interface Props {
    spot: Spot;
    radius: number;
    stop: string;
    room: number;
    label: string;
    /** Written beneath: Kyoto, Edo or Inn. */
    caption: string;
    /** `barred` is for every space that the pawn to move cannot take. */
    mood: "plain" | "open" | "selected" | "barred";
    onpick(): void;
  }
  let { spot, radius, stop, room, label, caption, mood, onpick }: Props = $props();

  const size = $derived(stop === "inn" ? radius + 4 : radius);
  const about = $derived.by(() => {
    const picture = ["paddy", "mountain", "sea"].includes(stop);
    return [stop, picture ? "panorama" : "", room === 2 ? "double" : ""].join(" ");
  });
  const legal = $derived(mood === "open" || mood === "selected");
</script>

<g
  class="space {mood}"
  transform="translate({spot.x} {spot.y})"
  aria-label={label}
  aria-pressed={mood === "selected"}
  data-about={about}
  data-space={spot.space}
  {...pressable(onpick, legal)}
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
  {#if caption}<text y={size + 16}>{caption}</text>{/if}
</g>

<style>
  .space {
    cursor: pointer;
    outline: none;
    -webkit-tap-highlight-color: transparent;
  }
  ellipse {
    fill: #b9b2a2;
    stroke: #5f5a50;
    stroke-width: 1.2;
  }
  .ring {
    fill: var(--card);
  }
  .glow {
    fill: var(--glow);
    stroke: #b9830f;
    stroke-width: 1.5;
  }
  .selected .glow {
    stroke: var(--red);
    stroke-width: 5;
  }
  .space:focus-visible .ring {
    stroke: var(--blue);
    stroke-width: 8;
  }
  image {
    transition: opacity 0.25s;
  }
  .barred image {
    opacity: 0.5;
  }
  text {
    fill: var(--ink);
    stroke: var(--paper);
    stroke-width: 4;
    paint-order: stroke;
    font: 700 15px var(--serif);
    text-anchor: middle;
  }
</style>
