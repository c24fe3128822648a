<!-- The stops' names, set smaller and narrower where they would hide their neighbours' track. -->
<script lang="ts">
  import { RADIUS, shift, type Grid } from "./geometry";
  import type { Stop } from "./view";
  import { local } from "./wording";

  let { stops, grid }: { stops: Stop[]; grid: Grid } = $props();

  const SIZES = { least: 9.5, most: 12 };

  function room(stop: Stop): number {
    const [x, y] = grid.centre(stop.hex);
    const crowded = stops.some((other) => {
      const [across, down] = grid.centre(other.hex);
      return other !== stop && down === y && Math.abs(across - x) < 2 * RADIUS;
    });
    return crowded ? 47 : 62;
  }

  const ems = (name: string) => [...name].reduce((sum, c) => sum + (c > "\u2e7f" ? 1 : 0.6), 0);
</script>

{#each stops as stop (stop.id)}
  {const name = $derived(local(stop.name))}
  {const fitting = $derived(room(stop) / ems(name))}
  <text
    class={{ town: !stop.colour }}
    transform={shift(grid.centre(stop.hex))}
    y={stop.colour ? 24 : 20}
    font-size={Math.max(SIZES.least, Math.min(SIZES.most, fitting))}
    textLength={fitting < SIZES.least ? room(stop) : undefined}
    lengthAdjust="spacingAndGlyphs"
  >
    {name}
  </text>
{/each}

<style>
  text {
    fill: #1d2027;
    font-weight: 700;
    paint-order: stroke;
    stroke: #fffaf0;
    stroke-linejoin: round;
    stroke-width: 2.6;
    text-anchor: middle;
  }
  .town {
    font-family: var(--serif);
  }
  .town:lang(en) {
    font-style: italic;
  }
</style>
