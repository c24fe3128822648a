<!-- A goods cube, 13 units wide about the origin. With `alone` it brings its own SVG. -->
<script lang="ts">
  import { COTTON, GOODS } from "./appearance";

  let { colour, alone = false }: { colour: string; alone?: boolean } = $props();
</script>

{#snippet cube()}
  {const { fill, ink, shape, edge = "#fff" } = $derived(GOODS[colour] ?? COTTON)}
  <rect x="-6" y="-6" width="12" height="12" rx="2" {fill} stroke={edge} stroke-width="1.1" />
  <path d={shape} fill={ink} transform="scale(0.85)" />
{/snippet}

{#if alone}
  <svg viewBox="-6.5 -6.5 13 13" aria-hidden="true">{@render cube()}</svg>
{:else}
  <g>{@render cube()}</g>
{/if}

<style>
  svg {
    flex: none;
    width: var(--cube, 1.25rem);
    vertical-align: middle;
  }
</style>
