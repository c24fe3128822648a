<!-- What has just happened on the map: a cube runs its route, and a changed hex flashes. -->
<script lang="ts">
  import type { Owner, View } from "../../../api/generated/age-of-steam";
  import type { GameEvent } from "../../../api/generated/payloads";
  import Cube from "../pieces/Cube.svelte";
  import { stopOf } from "../view";
  import { deliveryPath, linksAlong, type Grid } from "./geometry";

  let { latest, view, grid }: { latest: GameEvent[]; view: View; grid: Grid } = $props();

  type Values = Record<"hex" | "to" | "colour", string> & { stops: string[]; owners: Owner[] };
</script>

{#each latest as event (event)}
  {const { hex, to, stops, owners, colour } = $derived(event.values as Values)}
  {#if event.key === "delivered"}
    {const path = $derived(deliveryPath(view, grid, linksAlong(view, stops, owners)))}
    <g class="freight" style:offset-path="path('{path}')">
      <g transform="scale(1.7)"><Cube {colour} /></g>
    </g>
  {:else if hex || to}
    <path class="flash" d={grid.outline(hex ?? stopOf(view, to).hex)} />
  {/if}
{/each}

<style>
  .flash {
    fill: #fff;
    stroke: var(--red);
    stroke-width: 4;
    opacity: 0;
    animation: flash 1.3s ease-out;
  }
  .freight {
    offset-rotate: 0deg;
    opacity: 0;
    animation: haul 1.3s ease-in-out;
  }
  @keyframes flash {
    from {
      opacity: 0.85;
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
