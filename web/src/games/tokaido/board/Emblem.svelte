<!-- The part of a space that play never changes: its picture and name, and a stone for each pawn. -->
<script lang="ts">
  import { art } from "../pieces/art";
  import { badgeOf, BADGE_RADIUS, slotOffset, type Point } from "./roadLayout";

  interface Props {
    spot: Point;
    /** The picture's radius. */
    size: number;
    stop: string;
    room: number;
    /** With Crossroads, the action that may be chosen instead of the usual one. */
    action?: string;
    /** The name that is written beneath. */
    caption?: string;
  }
  let { spot, size, stop, room, action, caption }: Props = $props();

  const { x, y } = $derived(spot);
</script>

{#snippet picture(name: string, { x, y }: Point, radius: number, rim: number)}
  <circle cx={x} cy={y} r={radius + rim} />
  <image href={art(name)} x={x - radius} y={y - radius} width={2 * radius} height={2 * radius} />
{/snippet}

{#if stop !== "inn"}
  {#each { length: room }, slot}
    <ellipse cx={x + slotOffset(slot, room, 1)} cy={y - size - 10} rx="10" ry="4" />
  {/each}
{/if}
{@render picture(`stop/${stop}`, spot, size, 1.5)}
{#if action}{@render picture(`action/${action}`, badgeOf(spot, size), BADGE_RADIUS, 1)}{/if}
{#if caption}
  <text
    {x}
    y={y + size + 14}
    textLength={caption.length > 8 ? 57 : undefined}
    lengthAdjust="spacingAndGlyphs"
  >
    {caption}
  </text>
{/if}

<style>
  ellipse {
    fill: var(--tokaido-stone);
    stroke: var(--tokaido-stone-border);
    stroke-width: 1.2;
  }
  circle {
    fill: var(--card);
  }
  text {
    fill: var(--ink);
    font: 600 11px var(--serif);
    text-anchor: middle;
    paint-order: stroke;
    stroke: var(--card);
    stroke-width: 3;
    stroke-linejoin: round;
  }
</style>
