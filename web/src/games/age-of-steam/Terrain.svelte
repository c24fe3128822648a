<!-- The land as a surveyor would tint it. Each hex is a target for taps. -->
<script lang="ts">
  import { shift, type Grid } from "./geometry";
  import type { Chart } from "./view";

  interface Props {
    map: Pick<Chart, "terrain" | "printed_costs">;
    grid: Grid;
    about?: Record<string, string>;
  }
  let { map, grid, about = {} }: Props = $props();

  const hexes = $derived(Object.entries(map.terrain));
  const land = $derived(hexes.map(([hex]) => grid.outline(hex)).join(""));
</script>

<path class="shallows" d={land} />
<path class="shore" d={land} />
{#each hexes as [hex, terrain] (hex)}
  <path class={["hex", terrain]} data-hex={hex} data-about={about[hex]} d={grid.outline(hex)} />
  {#if hex in map.printed_costs}
    <text transform={shift(grid.centre(hex))} y="5">${map.printed_costs[hex]}</text>
  {:else if terrain === "river"}
    <path
      class="waves"
      transform={shift(grid.centre(hex))}
      d="M-13-7q4-4 8 0t8 0t8 0M-16 1q4-4 8 0t8 0t8 0t8 0M-11 9q4-4 8 0t8 0t8 0"
    />
  {:else if terrain === "mountain"}
    <path
      class="peaks"
      transform={shift(grid.centre(hex))}
      d="M-17 9L-5-12L7 9M2 0L8-7L18 9M-5-12L-3 9M-3-4l4 13M8-7l2 16M10 0l4 9"
    />
  {/if}
{/each}

<style>
  .shallows {
    stroke: #dbe9e4;
    stroke-linejoin: round;
    stroke-width: 14;
  }
  .shore {
    stroke: #6d6145;
    stroke-linejoin: round;
    stroke-width: 3.5;
  }
  .hex {
    fill: #efe9c9;
    stroke: #c3b791;
    stroke-width: 0.8;
  }
  .river {
    fill: #d5e5d9;
  }
  .mountain {
    fill: #dcc49c;
  }
  .waves,
  .peaks {
    fill: none;
    stroke: #7ba7bd;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.3;
    pointer-events: none;
  }
  .peaks {
    stroke: #9a7a4e;
    stroke-width: 1.1;
  }
  text {
    fill: #7b5a26;
    font: 700 15px var(--serif);
    text-anchor: middle;
    pointer-events: none;
  }
</style>
