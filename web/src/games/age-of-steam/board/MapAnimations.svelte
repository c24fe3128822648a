<!-- What has just happened on the map: a cube runs its route, and a changed hex is outlined. -->
<script lang="ts">
  import type { View } from "../../../api/generated/age-of-steam";
  import type { GameEvent } from "../../../api/generated/payloads";
  import { ownerColour } from "../pieces/appearance";
  import Cube from "../pieces/Cube.svelte";
  import { hexesOfEvent, linksOfEvent } from "./attention";
  import { deliveryPath, RADIUS, type Grid } from "./geometry";

  let { latest, view, grid }: { latest: GameEvent[]; view: View; grid: Grid } = $props();
</script>

{#each latest as event (event)}
  {const { seat, colour } = $derived(event.values as { seat?: number; colour: string })}
  {#each hexesOfEvent(event, view) as hex, number (number)}
    <path
      class="changed"
      data-changed={hex}
      stroke={seat === undefined ? "var(--ink)" : ownerColour(seat)}
      d={grid.outline(hex, RADIUS + 1)}
    />
  {/each}
  {#if event.key === "delivered"}
    {const path = $derived(deliveryPath(view, grid, linksOfEvent(event, view)))}
    <g class="freight" style:offset-path="path('{path}')">
      <g transform="scale(1.7)"><Cube {colour} /></g>
    </g>
  {/if}
{/each}

<style>
  /* Each frame of an animation paints the map again, so this one has only a few. */
  .changed {
    fill: #fff;
    fill-opacity: 0;
    stroke-linejoin: round;
    stroke-width: 3.5;
    animation: flash 0.6s steps(3);
  }
  .freight {
    offset-rotate: 0deg;
    opacity: 0;
    animation: haul 1.3s ease-in-out;
  }
  @keyframes flash {
    from {
      fill-opacity: 0.85;
    }
  }
  @keyframes haul {
    0% {
      offset-distance: 0%;
      opacity: 1;
    }
    85% {
      offset-distance: 100%;
      opacity: 1;
    }
    100% {
      offset-distance: 100%;
    }
  }
</style>
