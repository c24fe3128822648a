<!-- The map with its track and goods, what may be tapped, and what has just happened. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import type { GameEvent } from "../../../api/generated/payloads";
  import { getPlayback } from "../../../board-kit/log/playback.svelte";
  import ZoomableMap from "../../../board-kit/ZoomableMap.svelte";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { ARROWS, nearest } from "../../../ui/keyboard.svelte";
  import { hexContents } from "../describe/places";
  import { aboutHexes } from "../describe/referenceTopics";
  import { highlightsOf } from "../gestures/highlights";
  import type { BoardSelection } from "../gestures/selection.svelte";
  import { cubeToRemove, tapCubeOnMap, tapHex, tapSpecial } from "../gestures/taps";
  import Rails from "../pieces/Rails.svelte";
  import StopMark from "../pieces/StopMark.svelte";
  import { stopAt, stopOf } from "../view";
  import { hexesOfDecision, hexesOfEvent, linksOfEvent } from "./attention";
  import { distance, Grid, RADIUS, type Point } from "./geometry";
  import { inSteps, LEGIBLE, OPENING, showsFigures, showsGrowthNumbers } from "./legibility";
  import MapAnimations from "./MapAnimations.svelte";
  import MapMarks from "./MapMarks.svelte";
  import { cheapest } from "./markPlacement";
  import { placeSpecials } from "./specialLinkPlacement";
  import SpecialLinks from "./SpecialLinks.svelte";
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

  const SEA = `repeating-linear-gradient(0deg, var(--steam-sea-lines) 0 1px, transparent 1px 5px),
    linear-gradient(var(--steam-sea-top), var(--steam-sea-bottom))`;

  const view = $derived(selection.view);
  const { map, water_edges: waterEdges } = untrack(() => view); // They never change at a table.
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

  const highlights = $derived(highlightsOf(selection, actor));
  const openCubes = $derived(
    ["ship", "deurbanize"].flatMap((verb) => selection.listed(verb)).map((each) => each.split(" ")),
  );
  const chosenCube = $derived(cubeToRemove(selection) ?? selection.focus);
  const { links, sections } = $derived(view);
  const lines = $derived([...links, ...sections]);
  const builtOn = $derived(lines.flatMap(({ pieces }) => pieces.map(({ hex }) => hex)));
  /** The links of what has just happened, unless a choice of the player's needs the light. */
  const recent = $derived(
    selection.turn?.selected ? [] : latest.flatMap((event) => linksOfEvent(event, view)),
  );
  const pathOf = (some: typeof recent) =>
    some.flatMap(({ pieces }) => pieces.map((piece) => grid.track(piece))).join("");
  let zoomable: ZoomableMap;
  let cursor = $state<string>();
  const about = $derived(aboutHexes(view));
  const framed = $derived(
    untrack(() => view.stops)
      .filter((stop) => focus?.split(" ").includes(stop.id))
      .map((stop) => grid.centre(stop.hex)),
  );

  const playback = getPlayback();
  const phone = new MediaQuery("(max-width: 899px), (max-height: 500px)");

  /** Brings hexes into view. A larger screen keeps its scale unless `close` is set. */
  function show(some: string[], close = phone.current) {
    const points = some.map((hex) => grid.centre(hex));
    if (points.length) zoomable.reveal(points, close ? LEGIBLE : 0);
  }

  // A phone starts close enough for the cubes to be told apart. The middle of the box may be sea.
  $effect(() => {
    const [across, down] = [xs, ys].map(
      (all) => all.reduce((sum, each) => sum + each) / all.length,
    );
    const middle = cheapest(centres, (centre) => distance(centre, [across, down]));
    untrack(() => phone.current && !framed.length && zoomable.openOn(middle, OPENING, LEGIBLE));
  });

  /** It changes when a new decision is the player's, and not with each build of one turn. */
  const decision = $derived(
    selection.turn && !playback.shown && `${view.round} ${view.step} ${actor} ${view.queue.length}`,
  );

  $effect(() => {
    if (decision || (framed.length && !playback.shown)) return;
    const events = playback.shown ? latest : latest.filter((event) => !playback.isFolded(event));
    untrack(() => show(events.flatMap((event) => hexesOfEvent(event, view))));
  });

  $effect(() => {
    if (!decision) return;
    untrack(() => {
      // A tile or a town's exits cannot be told apart on a small map.
      const close = view.step === "lay" || view.step === "keep";
      if (close) show(hexesOfDecision(selection, actor), true);
      else if (!framed.length && !selection.turn?.selected) show(hexesOfDecision(selection, actor));
    });
  });

  $effect(() => {
    const { hex, stop, sketch = [] } = selection.suggested ?? {};
    const at = hex ?? (stop ? stopOf(view, stop).hex : sketch[0]?.hex);
    if (!at) return;
    untrack(() => show([at], true));
    zoomable.uncover(grid.centre(at));
  });

  // What is chosen may run outside a map that is zoomed in, and so may the places to choose next.
  const wanted = $derived.by(() => {
    const { draft, cube, stop, urbanizing } = selection.focus;
    const stops = [...(draft?.route?.stops ?? []), ...(draft?.offer?.stops ?? [])];
    if (stop && (cube || urbanizing)) stops.push(stop);
    const pieces = highlights.lines.flatMap((line) => line.pieces);
    return [
      ...stops.map((each) => stopOf(view, each).hex),
      ...(cube ? Object.keys(highlights.tags) : []),
      ...pieces.map(({ hex }) => hex),
    ].join(" ");
  });
  $effect(() => {
    if (wanted) untrack(() => show(wanted.split(" "), false));
  });

  function onclick({ target }: MouseEvent) {
    const tapped = (target as Element).closest<SVGElement>("[data-hex], [data-special]");
    const { hex, stop, cube, special } = tapped?.dataset ?? {};
    cursor = undefined;
    if (special) tapSpecial(selection, special);
    else if (stop && cube) tapCubeOnMap(selection, stop, cube);
    else if (hex) tapHex(selection, hex);
    if (hex && hex === selection.focus.draft?.tile?.hex) show([hex], true);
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
</script>

<ZoomableMap
  bind:this={zoomable}
  {box}
  {framed}
  label={say("map-label")}
  background={SEA}
  {onkeydown}
>
  {#snippet children(exactScale)}
    {const scale = $derived(inSteps(exactScale))}
    <g {onclick} role="presentation">
      <g class="land">
        <Terrain
          {map}
          {waterEdges}
          {grid}
          {about}
          unpriced={showsFigures(scale) ? builtOn : true}
        />
      </g>
      {#each highlights.open as hex (hex)}
        <path
          class={["open", { wet: map.terrain[hex].endsWith("water") }]}
          data-hex={hex}
          data-about={about[hex]}
          d={grid.outline(hex, RADIUS - 3)}
        />
      {/each}

      <g class="still">
        {#if recent.length}<path class="lit recent" d={pathOf(recent)} />{/if}
        {#if highlights.otherLines.length}
          <path class="lit other" d={pathOf(highlights.otherLines)} />
        {/if}
        {#each highlights.lines.flatMap((line) => line.pieces) as piece, number (number)}
          <path class="lit" data-selected d={grid.track(piece)} />
        {/each}
        <Rails pieces={view.dead_track} owner={null} {grid} />
        {#each lines as { pieces, owner }, number (number)}
          <Rails {pieces} {owner} {grid} />
        {/each}
        {#if selection.focus.draft?.tile}
          <path class="blank" d={grid.outline(selection.focus.draft.tile.hex, RADIUS - 1)} />
        {/if}
        {#each highlights.plannedTrack as piece, number (number)}
          <g opacity={piece.now ? 1 : 0.35} data-selected={number ? undefined : ""}>
            <path class="lit" d={grid.track(piece)} />
            <Rails pieces={[piece]} owner={actor} {grid} />
          </g>
        {/each}
        {#each view.stops as stop (stop.id)}
          <StopMark
            {stop}
            {view}
            {grid}
            open={openCubes.filter(([city]) => city === stop.id).map(([, colour]) => colour)}
            crowded={map.special_links.some(
              ({ ferry, stops }) => !ferry && stops.includes(stop.id),
            )}
            numbered={showsGrowthNumbers(scale)}
            chosen={chosenCube.stop === stop.id ? chosenCube.cube : undefined}
          />
        {/each}
        {#each map.blocked as { hex, edge }, number (number)}
          <path class="border" d={grid.side(hex, edge)} />
        {/each}
        {#each highlights.ringed as hex (hex)}
          <path class="ring" d={grid.outline(hex)} />
        {/each}
        {#each highlights.chosen as hex, number (number)}
          <path class="chosen" data-selected d={grid.outline(hex)} />
        {/each}
        {#each highlights.forfeited as hex, number (number)}
          <path class="forfeited" d={grid.outline(hex, RADIUS - 2)} />
        {/each}
        {#each focus === undefined ? [] : hexes as hex (hex)}
          <path
            class="spot"
            data-spot={hex}
            data-place={stopAt(view, hex)?.id}
            d={grid.outline(hex)}
          />
        {/each}
        <g visibility={selection.turn?.selected ? "hidden" : undefined}>
          <MapAnimations {latest} {view} {grid} />
        </g>
      </g>

      <SpecialLinks
        {view}
        placed={specials}
        open={[
          ...selection.listed("link"),
          ...selection.listed("nationalise"),
          ...highlights.otherLines.flatMap(({ special }) => special ?? []),
        ]}
        chosen={highlights.lines.map((line) => line.special)}
        recent={recent.map((line) => line.special)}
        {scale}
      />

      <MapMarks {view} {grid} {scale} {box} {specials} tags={highlights.tags} />

      <g class="still">
        {#if cursor}<path
            class="cursor"
            data-cursor={cursor}
            d={grid.outline(cursor, RADIUS + 2)}
          />{/if}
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
  /* A layer of its own, so that a move does not draw the land again. */
  .land {
    will-change: opacity;
  }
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
  .wet {
    fill-opacity: 0.2;
  }
  .blank {
    fill: var(--steam-draft-hex);
  }
  .lit,
  .border,
  .ring,
  .forfeited,
  .chosen,
  .cursor {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .lit {
    stroke: var(--steam-glow);
    stroke-width: 21;
    stroke-linecap: butt;
  }
  .recent {
    stroke: var(--steam-recent-track);
  }
  .other {
    stroke: var(--steam-other-route);
    stroke-dasharray: 3 5;
    stroke-width: 17;
  }
  .forfeited {
    stroke: var(--red);
    stroke-dasharray: 3 6;
    stroke-width: 4;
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
</style>
