<!-- A town's dot, or a city with its colours' shapes and its growth numbers, and their cubes. -->
<script lang="ts">
  import type { Stop, View } from "../../../api/generated/age-of-steam";
  import { translate, type Grid } from "../board/geometry";
  import { GOODS } from "./appearance";
  import Cube from "./Cube.svelte";

  interface Props {
    stop: Stop;
    view: Pick<View, "round" | "port_closes" | "display">;
    grid: Grid;
    /** The colours that can be shipped from here. */
    open: string[];
    chosen?: string;
    /** A special link's marker lies on its border, and must not cover a cube. */
    crowded?: boolean;
    /** Whether the map is large enough for the growth numbers to be read. */
    numbered?: boolean;
  }
  let { stop, view, grid, open, chosen, crowded = false, numbered = true }: Props = $props();

  const ANCHOR = "M0-3.5v8M-2.3-1.5h4.6M-4 1.2q.8 3.3 4 3.3t4-3.3";

  const goods = $derived(GOODS[stop.colour ?? ""]);
  const second = $derived(stop.also_accepts?.map((colour) => GOODS[colour]).find(Boolean));
  const port = $derived(stop.also_accepts?.some((colour) => !(colour in GOODS)));
  const brown = $derived(stop.colour === "brown");
  const closed = $derived(view.round >= (view.port_closes ?? Infinity));
  const display = $derived(view.display);
  const columns = $derived(display.filter((column) => column.city === stop.id));
  const dark = $derived(columns[0]?.half === "dark");
  const growth = $derived(stop.letter?.toUpperCase() ?? columns.map(({ die }) => die).join("·"));
  const across = $derived(
    Math.max(
      1,
      Math.min(stop.cubes.length, Math.ceil(Math.sqrt((crowded ? 1.5 : 2.3) * stop.cubes.length))),
    ),
  );
  const size = $derived(Math.min(stop.colour ? 1.55 : 1.25, (crowded ? 2.75 : 3.7) / across));

  function place(number: number): string {
    const row = Math.floor(number / across);
    const inRow = Math.min(across, stop.cubes.length - row * across);
    const rows = Math.ceil(stop.cubes.length / across);
    const [x, y] = [(number % across) - (inRow - 1) / 2, row - (rows - 1) / 2];
    return `translate(${x * 13.4 * size} ${(stop.colour ? 1 : 0) + y * 13 * size}) scale(${size})`;
  }
</script>

{#snippet cubes()}
  {#each stop.cubes as colour, number (number)}
    <g
      class={["cube", { open: open.includes(colour) }]}
      data-hex={stop.hex}
      data-stop={stop.id}
      data-cube={colour}
      data-about={colour in GOODS ? "cube" : "cotton"}
      transform={place(number)}
    >
      {#if open.includes(colour)}
        {const first = $derived(chosen === colour && stop.cubes.indexOf(colour) === number)}
        <rect class={["halo", { first }]} x="-7.6" y="-7.6" width="15.2" height="15.2" rx="3" />
      {/if}
      <Cube {colour} />
      <rect class="mark" x="-6.6" y="-7.2" width="13.2" height="14.4" rx="3" />
    </g>
  {/each}
{/snippet}

{#if stop.colour}
  <path
    d={grid.outline(stop.hex, 29)}
    fill={brown
      ? "var(--steam-brown-city)"
      : (goods?.city ?? (closed ? "var(--steam-closed-port)" : "var(--steam-stop)"))}
  />
  {#if second}
    <path class="half" d={grid.sectors(stop.hex, [5, 0, 1], 28.5)} fill={second.city} />
  {/if}
  {#if port}<path class="quay" d={grid.outline(stop.hex, 26.3)} />{/if}
  <g transform={translate(grid.centre(stop.hex))}>
    {#if second}
      <path class="shape" d={second.shape} transform="translate(17 -12) scale(1.25)" />
    {/if}
    {#if port}
      <g transform="translate(-19 -19)">
        <circle r="8.5" fill="var(--steam-white-cube)" />
        <path class="anchor" d={ANCHOR} transform="scale(1.2)" />
      </g>
    {/if}
    {#if goods}
      <path class="shape" d={goods.shape} transform="translate(-7 -18) scale(1.25)" />
    {:else if brown}
      <path class="shape" d="M-5-14v-5l5-4l5 4v5z" />
    {:else if closed}
      <path d="M-12-22l8 8m0-8l-8 8" stroke-width="2" />
    {:else}
      {#each Object.values(GOODS) as { fill }, edge (edge)}
        <circle
          cx={-9 + 3.8 * Math.sin(edge * 1.257)}
          cy={-17 - 3.8 * Math.cos(edge * 1.257)}
          r="2.3"
          {fill}
          stroke="none"
        />
      {/each}
    {/if}
    {#if growth && numbered}
      <rect x="-1" y="-23.5" width={6 + 5 * growth.length} height="12" rx="2" class={{ dark }} />
      <text x={2 + 2.5 * growth.length} y="-13.2" class={{ dark }}>{growth}</text>
    {/if}
    {@render cubes()}
  </g>
{:else}
  <g transform={translate(grid.centre(stop.hex))}>
    <circle
      r={stop.cubes.length ? 12 : 8}
      fill={stop.cubes.length ? "var(--steam-ink)" : "var(--steam-stop)"}
      stroke-width={stop.cubes.length ? 0 : 2}
    />
    <circle r="2.2" fill="var(--steam-ink)" />
    {@render cubes()}
  </g>
{/if}

<style>
  path,
  circle:not([stroke]) {
    stroke: var(--steam-ink);
    stroke-linejoin: round;
  }
  .half {
    stroke: none;
  }
  .quay,
  .anchor {
    fill: none;
    stroke-linecap: round;
    stroke-width: 1.2;
  }
  .quay {
    stroke: var(--steam-white-cube);
    stroke-width: 3.5;
  }
  .shape {
    fill: #fff;
    stroke-width: 0.6;
  }
  rect,
  text.dark {
    fill: var(--steam-stop);
  }
  rect.dark,
  text {
    fill: var(--steam-dark-growth-number);
  }
  text {
    font-size: 12px;
    letter-spacing: -0.04em;
    font-weight: 700;
    text-anchor: middle;
  }
  .cube {
    pointer-events: all;
  }
  .cube:global([data-pointed]) {
    outline: none !important;
  }
  .mark {
    fill: none;
  }
  .cube:global([data-pointed]) .mark {
    stroke: var(--steam-focus);
    stroke-width: 2.6;
  }
  .open {
    cursor: pointer;
  }
  .halo {
    fill: var(--steam-open-cube);
    stroke: var(--steam-open-cube-border);
    stroke-width: 0.9;
  }
  .first {
    stroke: var(--steam-selected-cube-border);
    stroke-width: 2.2;
  }
</style>
