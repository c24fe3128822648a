<!-- A thumbnail of the map with one area and its neighbours picked out. -->
<script lang="ts">
  import { chart, WIDE } from "./chart";
  import { areaOf, type View } from "./view";

  let { view, id }: { view: View; id: string } = $props();

  const map = $derived(chart(view, { ...WIDE, width: 200 }));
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
    fill: #f4ecd8;
    stroke: #8d7b58;
    stroke-width: 0.8;
  }
  .near {
    fill: var(--glow);
  }
  .here {
    fill: var(--red);
  }
</style>
