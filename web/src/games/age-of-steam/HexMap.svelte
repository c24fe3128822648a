<!-- The map with its track and goods, what may be tapped, and what has just happened. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { ARROWS, nearest } from "../../shell/keyboard.svelte";
  import type { GameEvent } from "../../shell/types";
  import type { Words } from "../../shell/words.svelte";
  import { aboutHexes } from "./about";
  import Disc from "./Disc.svelte";
  import { Grid, RADIUS, shift, type Point } from "./geometry";
  import type { Hand } from "./hand.svelte";
  import Happenings from "./Happenings.svelte";
  import Names from "./Names.svelte";
  import { hexContents } from "./places";
  import Rails from "./Rails.svelte";
  import SpecialLinks from "./SpecialLinks.svelte";
  import { placeSpecials } from "./specials";
  import StopMark from "./StopMark.svelte";
  import { lights, tapCube, tapHex } from "./taps";
  import Terrain from "./Terrain.svelte";
  import { stopAt, stopOf, type Piece } from "./view";
  import Viewport from "./Viewport.svelte";

  interface Props {
    hand: Hand;
    actor: number;
    latest: GameEvent[];
    say: Words;
    /** In a lesson, the ids of the stops to zoom in on. */
    focus?: string;
  }
  let { hand, actor, latest, say, focus }: Props = $props();

  /** Pixels to the unit at which a tile is large enough to judge. */
  const LEGIBLE = 0.7;

  const view = $derived(hand.view);
  const map = untrack(() => view.map); // It is the same in every view of a table.
  const grid = new Grid(map.pointy);
  const hexes = Object.keys(map.terrain);
  const centres = hexes.map((hex) => grid.centre(hex));
  const [xs, ys] = [0, 1].map((axis) => centres.map((centre) => centre[axis]));
  const [x, y] = [Math.min(...xs) - 1.6 * RADIUS, Math.min(...ys) - 1.4 * RADIUS];
  const box = {
    x,
    y,
    width: Math.max(...xs) + 1.6 * RADIUS - x,
    height: Math.max(...ys) + 1.2 * RADIUS - y,
  };

  const specials = untrack(() => placeSpecials(view, grid));

  const lit = $derived(lights(hand));
  const ships = $derived(hand.listed("ship").map((each) => each.split(" ")));
  const lines = $derived([...view.links, ...view.sections]);
  const discs = $derived(
    lines.flatMap(({ pieces, owner }) =>
      owner !== null && pieces.length ? { owner, at: discAt(pieces) } : [],
    ),
  );
  let viewport: Viewport;
  let cursor = $state<string>();
  const about = $derived(aboutHexes(view));
  const framed = $derived(
    untrack(() => view.stops)
      .filter((stop) => focus?.split(" ").includes(stop.id))
      .map((stop) => grid.centre(stop.hex)),
  );

  $effect(() => {
    const { hex, stop } = hand.suggested ?? {};
    const at = hex ?? (stop && stopOf(view, stop).hex);
    if (!at) return;
    untrack(() => viewport.reveal(grid.centre(at), LEGIBLE));
    viewport.uncover(grid.centre(at));
  });

  // A tile or a town's exits cannot be told apart on a small map.
  $effect(() => {
    const hex = view.step === "keep" ? lit.open.at(-1) : view.site;
    if (hex && hand.turn) untrack(() => viewport.reveal(grid.centre(hex), LEGIBLE));
  });

  // A cube or a line chosen in the dock may lie outside a map that is zoomed in.
  $effect(() => {
    const { cube, stop } = hand.focus;
    const at = cube && stop ? stopOf(view, stop).hex : lit.lit[0]?.pieces[0]?.hex;
    if (at) untrack(() => viewport.reveal(grid.centre(at)));
  });

  function onclick({ target }: MouseEvent) {
    const tapped = (target as Element).closest<SVGElement>("[data-hex], [data-special]");
    const { hex, stop, cube, special } = tapped?.dataset ?? {};
    cursor = undefined;
    if (special) tapSpecial(special);
    else if (stop && cube) tapCube(hand, stop, cube);
    else if (hex) tapHex(hand, hex);
    const tile = hand.focus.draft?.tile;
    if (tile) viewport.reveal(grid.centre(tile.hex), LEGIBLE);
  }

  function tapSpecial(id: string) {
    if (view.step === "build") hand.pick(`link ${id}`);
    if (view.step === "nationalise") hand.pick(`nationalise ${id}`);
  }

  function onkeydown(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    if (event.key === "Escape") hand.point({});
    else if (cursor && [" ", "Enter"].includes(event.key)) tapHex(hand, cursor);
    else if (!arrow) return;
    else {
      cursor = cursor ? nextHex(cursor, arrow) : (hand.focus.hex ?? view.stops[0].hex);
      viewport.reveal(grid.centre(cursor));
    }
    event.preventDefault();
  }

  /** The nearest hex that way, even over water. Of two as near, the zigzag keeps to a line. */
  function nextHex(from: string, arrow: Point): string {
    const [q, r] = from.split(",").map(Number);
    const lean = (map.pointy ? r : q) % 2 ? -0.01 : 0.01;
    return hexes[nearest(centres, hexes.indexOf(from), arrow, lean)];
  }

  /** A line's disc lies midway, and clear of the towns at its ends if it can. */
  function discAt(pieces: Piece[]): Point {
    const paths = pieces.filter(({ edges }) => edges.length > 1);
    const among = paths.length ? paths : pieces;
    return grid.middle(among[(among.length - 1) >> 1]);
  }
</script>

<Viewport bind:this={viewport} {box} {framed} {say} {onkeydown}>
  {#snippet children(scale)}
    <g {onclick} role="presentation">
      <Terrain {map} {grid} {about} />
      {#each lit.open as hex (hex)}
        <path
          class="open"
          data-hex={hex}
          data-about={about[hex]}
          d={grid.outline(hex, RADIUS - 3)}
        />
      {/each}

      <g class="still">
        {#each lit.lit.flatMap((line) => line.pieces) as piece, number (number)}
          <path class="lit" d={grid.track(piece)} />
        {/each}
        <Rails pieces={view.dead_track} owner={null} {grid} />
        {#each lines as { pieces, owner }, number (number)}
          <Rails {pieces} {owner} {grid} />
        {/each}
        {#if hand.focus.draft?.tile}
          <path class="blank" d={grid.outline(hand.focus.draft.tile.hex, RADIUS - 1)} />
        {/if}
        {#each lit.ghosts as piece, number (number)}
          <g opacity={piece.now ? 1 : 0.35}>
            <path class="lit" d={grid.track(piece)} />
            <Rails pieces={[piece]} owner={actor} {grid} />
          </g>
        {/each}
        {#each view.stops as stop (stop.id)}
          <StopMark
            {stop}
            {view}
            {grid}
            open={ships.filter(([city]) => city === stop.id).map(([, colour]) => colour)}
            crowded={map.special_links.some(
              ({ ferry, stops }) => !ferry && stops.includes(stop.id),
            )}
            chosen={hand.focus.stop === stop.id ? hand.focus.cube : undefined}
          />
        {/each}
        {#each map.blocked as { hex, edge }, number (number)}
          <path class="border" d={grid.side(hex, edge)} />
        {/each}
        {#each lit.ringed as hex (hex)}
          <path class="ring" d={grid.outline(hex)} />
        {/each}
        {#each lit.chosen as hex, number (number)}
          <path class="chosen" d={grid.outline(hex)} />
        {/each}
        {#each focus === undefined ? [] : hexes as hex (hex)}
          <path
            class="spot"
            data-spot={hex}
            data-place={stopAt(view, hex)?.id}
            d={grid.outline(hex)}
          />
        {/each}
        <Names {view} {grid} {scale} {box} discs={[...discs, ...specials].map(({ at }) => at)} />
        {#each discs as { owner, at }, number (number)}<Disc {owner} {at} />{/each}
      </g>

      <SpecialLinks
        {view}
        placed={specials}
        open={[...hand.listed("link"), ...hand.listed("nationalise")]}
        lit={lit.lit.map((line) => line.special)}
      />

      <g class="still">
        {#each Object.entries(lit.tags) as [hex, tag] (hex)}
          <g
            class="tag"
            data-to={hex}
            transform="{shift(grid.centre(hex))} translate(0 -23) scale({Math.max(
              1,
              LEGIBLE / scale,
            )})"
          >
            <rect x="-16" y="-16" width="32" height="16" rx="8" />
            <text y="-3.5">{tag}</text>
          </g>
        {/each}
        {#if cursor}<path
            class="cursor"
            data-cursor={cursor}
            d={grid.outline(cursor, RADIUS + 2)}
          />{/if}
        <Happenings {latest} {view} {grid} />
      </g>
    </g>
  {/snippet}
</Viewport>
<p class="unseen" aria-live="polite">
  {#if cursor}
    {hexContents(view, cursor, say)}{lit.open.includes(cursor) ? say("hex-open") : ""}
  {/if}
</p>

<style>
  .still {
    pointer-events: none;
  }
  .open {
    fill: #ffdf5c70;
    stroke: #a86f00;
    stroke-dasharray: 6 2.5;
    stroke-width: 2.3;
    cursor: pointer;
  }
  .blank {
    fill: #fff6d0;
  }
  .lit,
  .border,
  .ring,
  .chosen,
  .cursor {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .lit {
    stroke: #ffc400;
    stroke-width: 19;
    stroke-linecap: butt;
  }
  .border {
    stroke: #000;
    stroke-width: 6;
  }
  .ring {
    stroke: #f0ad00;
    stroke-width: 4;
  }
  .chosen {
    stroke: var(--ink);
    stroke-width: 3.5;
  }
  .spot {
    fill: none;
  }
  .spot:global([data-pointed]) {
    outline: none !important;
    stroke: #d6246e;
    stroke-linejoin: round;
    stroke-width: 4.5;
  }
  .cursor {
    stroke: var(--blue);
    stroke-dasharray: 7 6;
    stroke-width: 4;
  }
  .tag rect {
    fill: var(--ink);
    stroke: #ffd966;
  }
  .tag text {
    fill: #fff;
    font-size: 12.5px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
