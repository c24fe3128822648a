<!-- The links printed between cities. A ferry's marker lies on the nearest open water. -->
<script lang="ts">
  import Disc from "./Disc.svelte";
  import { apart, RADIUS, shift, type Grid, type Point } from "./geometry";
  import { ownerColour } from "./paint";
  import { stopOf, type View } from "./view";

  interface Props {
    view: View;
    grid: Grid;
    /** The ids of those that may be tapped, and of those that are chosen. */
    open: string[];
    lit: (string | null)[];
  }
  let { view, grid, open, lit }: Props = $props();

  const STEPS = Array.from({ length: 25 }, (_, number) => 5 * number - 60);

  const placed = $derived.by(() => {
    const markers: Point[] = [];
    return view.map.special_links.map((link) => {
      const ends = link.stops.map((stop) => grid.centre(stopOf(view, stop).hex));
      const middle: Point = [(ends[0][0] + ends[1][0]) / 2, (ends[0][1] + ends[1][1]) / 2];
      const at = link.ferry ? atSea(middle, markers) : middle;
      markers.push(at);
      const shores = ends.map((end) =>
        end.map((start, axis) => start + ((at[axis] - start) * 22) / apart(end, at)),
      );
      return { ...link, at, path: `M${shores[0]}L${at}L${shores[1]}` };
    });
  });

  function atSea(near: Point, markers: Point[]): Point {
    const centres = Object.keys(view.map.terrain).map((hex) => grid.centre(hex));
    const land = centres.filter((centre) => apart(centre, near) < 5 * RADIUS);
    const spots = STEPS.flatMap((x) => STEPS.map((y): Point => [near[0] + x, near[1] + y]))
      .filter((spot) => land.every((centre) => apart(centre, spot) > RADIUS + 10))
      .filter((spot) => markers.every((marker) => apart(marker, spot) > 22));
    return spots.sort((a, b) => apart(a, near) - apart(b, near))[0] ?? near;
  }

  const ownerOf = (id: string) => view.links.find((link) => link.special === id)?.owner ?? null;
</script>

{#each placed as { id, path } (id)}
  {const owner = $derived(ownerOf(id))}
  {#if lit.includes(id)}<path d={path} stroke="#ffc400" stroke-width="9" />{/if}
  <path
    d={path}
    stroke={owner === null ? "#27507a" : ownerColour(owner)}
    stroke-width={owner === null ? 2 : 3.5}
    stroke-dasharray={owner === null ? "3 2.5" : undefined}
  />
{/each}
{#each placed as { id, cost, at } (id)}
  {const owner = $derived(ownerOf(id))}
  <g data-special={id} data-about="special">
    {#if open.includes(id) || lit.includes(id)}
      <circle transform={shift(at)} r="10.5" fill="#ffc400" />
    {/if}
    {#if owner === null}
      <circle transform={shift(at)} r="7.5" fill="#fffdf6" stroke="#27507a" />
      <text transform={shift(at)} y="3">${cost}</text>
    {:else}
      <Disc {owner} {at} />
    {/if}
    <circle class="mark" transform={shift(at)} r="10" fill="none" />
  </g>
{/each}

<style>
  path {
    fill: none;
    pointer-events: none;
  }
  g {
    cursor: pointer;
  }
  g:global([data-pointed]) {
    outline: none !important;
  }
  g:global([data-pointed]) .mark {
    stroke: #d6246e;
    stroke-width: 3;
  }
  text {
    fill: #27507a;
    font-size: 8.5px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
