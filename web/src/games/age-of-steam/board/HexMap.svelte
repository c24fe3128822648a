<!-- The map with its track and goods, what may be tapped, and what has just happened. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Piece } from "../../../api/generated/age-of-steam";
  import type { GameEvent } from "../../../api/generated/payloads";
  import ZoomableMap from "../../../board-kit/ZoomableMap.svelte";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { ARROWS, nearest } from "../../../ui/keyboard.svelte";
  import { hexContents } from "../describe/places";
  import { aboutHexes } from "../describe/referenceTopics";
  import type { BoardSelection } from "../gestures/selection.svelte";
  import { highlightsOf, tapCube, tapHex } from "../gestures/taps";
  import Disc from "../pieces/Disc.svelte";
  import Rails from "../pieces/Rails.svelte";
  import StopMark from "../pieces/StopMark.svelte";
  import { stopAt, stopOf } from "../view";
  import { Grid, RADIUS, translate, type Point } from "./geometry";
  import MapAnimations from "./MapAnimations.svelte";
  import { placeSpecials } from "./specialLinkPlacement";
  import SpecialLinks from "./SpecialLinks.svelte";
  import StopLabels from "./StopLabels.svelte";
  import Terrain from "./Terrain.svelte";

  interface Props {
    selection: BoardSelection;
    actor: number;
    latest: GameEvent[];
    say: Translate;
    /** In a lesson, the ids of the stops to zoom in on. */
    focus?: string;
  }
  let { selection, actor, latest, say, focus }: Props = $props();

  /** Pixels to the unit at which a tile is large enough to judge. */
  const LEGIBLE = 0.7;
  const SEA = `repeating-linear-gradient(0deg, var(--steam-sea-lines) 0 1px, transparent 1px 5px),
    linear-gradient(var(--steam-sea-top), var(--steam-sea-bottom))`;

  const view = $derived(selection.view);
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

  const highlights = $derived(highlightsOf(selection));
  const ships = $derived(selection.listed("ship").map((each) => each.split(" ")));
  const lines = $derived([...view.links, ...view.sections]);
  const discs = $derived(
    lines.flatMap(({ pieces, owner }) =>
      owner !== null && pieces.length ? { owner, at: discAt(pieces) } : [],
    ),
  );
  let zoomable: ZoomableMap;
  let cursor = $state<string>();
  const about = $derived(aboutHexes(view));
  const framed = $derived(
    untrack(() => view.stops)
      .filter((stop) => focus?.split(" ").includes(stop.id))
      .map((stop) => grid.centre(stop.hex)),
  );

  $effect(() => {
    const { hex, stop } = selection.suggested ?? {};
    const at = hex ?? (stop && stopOf(view, stop).hex);
    if (!at) return;
    untrack(() => zoomable.reveal(grid.centre(at), LEGIBLE));
    zoomable.uncover(grid.centre(at));
  });

  // A tile or a town's exits cannot be told apart on a small map.
  $effect(() => {
    const hex = view.step === "keep" ? highlights.open.at(-1) : view.site;
    if (hex && selection.turn) untrack(() => zoomable.reveal(grid.centre(hex), LEGIBLE));
  });

  // A cube or a line chosen in the dock may lie outside a map that is zoomed in.
  $effect(() => {
    const { cube, stop } = selection.focus;
    const at = cube && stop ? stopOf(view, stop).hex : highlights.lines[0]?.pieces[0]?.hex;
    if (at) untrack(() => zoomable.reveal(grid.centre(at)));
  });

  function onclick({ target }: MouseEvent) {
    const tapped = (target as Element).closest<SVGElement>("[data-hex], [data-special]");
    const { hex, stop, cube, special } = tapped?.dataset ?? {};
    cursor = undefined;
    if (special) tapSpecial(special);
    else if (stop && cube) tapCube(selection, stop, cube);
    else if (hex) tapHex(selection, hex);
    const tile = selection.focus.draft?.tile;
    if (tile) zoomable.reveal(grid.centre(tile.hex), LEGIBLE);
  }

  function tapSpecial(id: string) {
    if (view.step === "build") selection.pick(`link ${id}`);
    if (view.step === "nationalise") selection.pick(`nationalise ${id}`);
  }

  function onkeydown(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    if (event.key === "Escape") selection.setFocus({});
    else if (cursor && [" ", "Enter"].includes(event.key)) tapHex(selection, cursor);
    else if (!arrow) return;
    else {
      cursor = cursor ? nextHex(cursor, arrow) : (selection.focus.hex ?? view.stops[0].hex);
      zoomable.reveal(grid.centre(cursor));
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

<ZoomableMap
  bind:this={zoomable}
  {box}
  {framed}
  label={say("map-label")}
  background={SEA}
  {onkeydown}
>
  {#snippet children(scale)}
    <g {onclick} role="presentation">
      <Terrain {map} {grid} {about} />
      {#each highlights.open as hex (hex)}
        <path
          class="open"
          data-hex={hex}
          data-about={about[hex]}
          d={grid.outline(hex, RADIUS - 3)}
        />
      {/each}

      <g class="still">
        {#each highlights.lines.flatMap((line) => line.pieces) as piece, number (number)}
          <path class="lit" d={grid.track(piece)} />
        {/each}
        <Rails pieces={view.dead_track} owner={null} {grid} />
        {#each lines as { pieces, owner }, number (number)}
          <Rails {pieces} {owner} {grid} />
        {/each}
        {#if selection.focus.draft?.tile}
          <path class="blank" d={grid.outline(selection.focus.draft.tile.hex, RADIUS - 1)} />
        {/if}
        {#each highlights.plannedTrack as piece, number (number)}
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
            chosen={selection.focus.stop === stop.id ? selection.focus.cube : undefined}
          />
        {/each}
        {#each map.blocked as { hex, edge }, number (number)}
          <path class="border" d={grid.side(hex, edge)} />
        {/each}
        {#each highlights.ringed as hex (hex)}
          <path class="ring" d={grid.outline(hex)} />
        {/each}
        {#each highlights.chosen as hex, number (number)}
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
        <StopLabels
          {view}
          {grid}
          {scale}
          {box}
          discs={[...discs, ...specials].map(({ at }) => at)}
        />
        {#each discs as { owner, at }, number (number)}<Disc {owner} {at} />{/each}
      </g>

      <SpecialLinks
        {view}
        placed={specials}
        open={[...selection.listed("link"), ...selection.listed("nationalise")]}
        highlighted={highlights.lines.map((line) => line.special)}
      />

      <g class="still">
        {#each Object.entries(highlights.tags) as [hex, tag] (hex)}
          <g
            class="tag"
            data-to={hex}
            transform="{translate(grid.centre(hex))} translate(0 -23) scale({Math.max(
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
        <MapAnimations {latest} {view} {grid} />
      </g>
    </g>
  {/snippet}
</ZoomableMap>
<p class="unseen" aria-live="polite">
  {#if cursor}
    {hexContents(view, cursor, say)}{highlights.open.includes(cursor) ? say("hex-open") : ""}
  {/if}
</p>

<style>
  .still {
    pointer-events: none;
  }
  .open {
    fill: var(--steam-open-hex);
    stroke: var(--steam-open-border);
    stroke-dasharray: 6 2.5;
    stroke-width: 2.3;
    cursor: pointer;
  }
  .blank {
    fill: var(--steam-draft-hex);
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
    stroke: var(--steam-glow);
    stroke-width: 19;
    stroke-linecap: butt;
  }
  .border {
    stroke: #000;
    stroke-width: 6;
  }
  .ring {
    stroke: var(--steam-open-stop);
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
    stroke: var(--steam-focus);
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
    stroke: var(--steam-price-tag-border);
  }
  .tag text {
    fill: #fff;
    font-size: 12.5px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
