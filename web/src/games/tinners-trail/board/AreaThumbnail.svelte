<!-- A thumbnail of the map with one area and its neighbours picked out. -->
<script lang="ts">
  import type { View } from "../../../api/generated/tinners-trail";
  import { areaOf } from "../view";
  import { projectMap, WIDE } from "./projection";

  let { view, id }: { view: View; id: string } = $props();

  const map = $derived(projectMap(view, { ...WIDE, width: 200 }));
  const { neighbours } = $derived(areaOf(view, id));
</script>

<svg viewBox="0 0 {map.width} {map.height}" aria-hidden="true">
  {#each Object.entries(map.shapes) as [area, { path }] (area)}
    <path d={path} class={{ here: area === id, near: neighbours.includes(area) }} />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 7rem;
  }
  path {
    fill: var(--tinners-thumbnail-area);
    stroke: var(--tinners-thumbnail-border);
    stroke-width: 0.8;
  }
  .near {
    fill: var(--glow);
  }
  .here {
    fill: var(--red);
  }
</style>
