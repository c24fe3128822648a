<!-- The map's land, coloured by terrain. Each hex is a target for taps. -->
<script lang="ts">
  import type { GameMap } from "../../../api/generated/age-of-steam";
  import { translate, type Grid } from "./geometry";

  interface Props {
    map: Pick<GameMap, "terrain" | "printed_costs">;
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
    <text transform={translate(grid.centre(hex))} y="5">${map.printed_costs[hex]}</text>
  {:else if terrain === "river"}
    <path
      class="waves"
      transform={translate(grid.centre(hex))}
      d="M-13-7q4-4 8 0t8 0t8 0M-16 1q4-4 8 0t8 0t8 0t8 0M-11 9q4-4 8 0t8 0t8 0"
    />
  {:else if terrain === "mountain"}
    <path
      class="peaks"
      transform={translate(grid.centre(hex))}
      d="M-17 9L-5-12L7 9M2 0L8-7L18 9M-5-12L-3 9M-3-4l4 13M8-7l2 16M10 0l4 9"
    />
  {/if}
{/each}

<style>
  .shallows {
    stroke: var(--steam-shallows);
    stroke-linejoin: round;
    stroke-width: 14;
  }
  .shore {
    stroke: var(--steam-outline);
    stroke-linejoin: round;
    stroke-width: 3.5;
  }
  .hex {
    fill: var(--steam-plain);
    stroke: var(--steam-hex-border);
    stroke-width: 0.8;
  }
  .river {
    fill: var(--steam-river);
  }
  .mountain {
    fill: var(--steam-mountain);
  }
  .waves,
  .peaks {
    fill: none;
    stroke: var(--steam-river-waves);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.3;
    pointer-events: none;
  }
  .peaks {
    stroke: var(--steam-mountain-peaks);
    stroke-width: 1.1;
  }
  text {
    fill: var(--steam-printed-cost);
    font: 700 15px var(--serif);
    text-anchor: middle;
    pointer-events: none;
  }
</style>
