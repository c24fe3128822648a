<!-- The areas, with what lies in them and what the current gesture would do to them. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import type { Point, View } from "../../../api/generated/tinners-trail";
  import { getRoom } from "../../../board-kit/layoutOptions";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { settings } from "../../../storage/settings.svelte";
  import { arrows } from "../../../ui/keyboard.svelte";
  import { SEAT_COLOURS } from "../../../ui/seatColours";
  import type { Draft } from "../gestures/draft.svelte";
  import { ICON_PATHS } from "../pieces/icons";
  import { areaOf } from "../view";
  import AreaContents from "./AreaContents.svelte";
  import AreaShape from "./AreaShape.svelte";
  import MapLegend from "./MapLegend.svelte";
  import { placeNames } from "./namePlacement";
  import { occupiedRectangles } from "./piecePlacement";
  import { border, projectMap, TALL, WIDE } from "./projection";
  import { isWithin, scrollWithin } from "./scrollWithin";
  import Sea from "./Sea.svelte";

  interface Props {
    view: View;
    draft?: Draft | null;
    /** The areas to outline: those just played in, or the one being looked at. */
    noted?: string[];
    /** Whether the player asked to see the noted areas, which then come before the gesture's. */
    looking?: boolean;
    ownBoard?: boolean;
    say: Translate;
    /** Without this the map is a picture. */
    ontap?(area: string): void;
    /** With this, a tap anywhere gives its longitude and latitude, and taps no area. */
    onspot?(spot: Point): void;
  }
  let {
    view,
    draft = null,
    noted = [],
    looking = false,
    ownBoard = false,
    say,
    ontap,
    onspot,
  }: Props = $props();

  const uid = $props.id();
  /** The pixels above and below the frame. */
  const FRAME_MARGINS = 9;
  const narrow = new MediaQuery("(max-width: 640px), (max-height: 500px)");
  const phone = $derived(narrow.current && !!ontap);
  let zoomed = $state(false);
  const tall = $derived(narrow.current && !zoomed);
  const map = $derived(projectMap(view, tall ? TALL : WIDE));
  /** From left to right, which is the way that the arrow keys go. */
  const ids = $derived(
    Object.keys(map.shapes).sort((a, b) => map.shapes[a].centre[0] - map.shapes[b].centre[0]),
  );
  const areas = $derived(ids.map((id) => areaOf(view, id)));
  const open = $derived(ids.filter((id) => draft?.canTap(id)));
  const names = $derived(
    placeNames(
      map,
      untrack(() => view.areas),
      settings.language,
    ),
  );
  const outcome = $derived(draft?.outcome ?? {});
  const chosen = $derived([...(draft?.areas ?? []), ...(view.area ? [view.area] : [])]);
  const planned = $derived(
    draft?.action === "adit" && draft.areas.length === 2 ? [draft.areas] : [],
  );
  const taken = $derived([
    ...areas.flatMap((area) =>
      occupiedRectangles(area, map.shapes[area.id].centre, map.pieceScale),
    ),
    ...Object.values(names).map(({ rectangle }) => rectangle),
  ]);
  /** Borders of a corrected file that the outlines do not show. They change only with the map. */
  const bridges = $derived(
    untrack(() => view.areas).flatMap(({ id, neighbours }) =>
      neighbours.flatMap((other) => (id < other && border(map, id, other).bridge) || []),
    ),
  );

  /** The areas that the current gesture has no use for. They are shaded, and the keys skip them. */
  const shaded = $derived(
    draft?.onMap ? ids.filter((id) => !open.includes(id) && !chosen.includes(id)) : [],
  );
  let visited = $state<string>();
  let ringed = $state<string>();
  const tabStop = $derived(
    [ringed, chosen.at(-1), visited, ...ids].find((id) => id && !shaded.includes(id)),
  );

  const room = getRoom();
  /** On a phone the map ends where the dock begins, and scrolls inside its frame. */
  const height = $derived(
    ontap && room?.onPhone ? `max(8rem, 100svh - ${room.taken + FRAME_MARGINS}px)` : null,
  );
  let frame = $state<HTMLElement>();
  const holdings = (ids: string[]) =>
    ids.flatMap((id) => frame?.querySelector(`[data-holdings="${id}"]`) ?? []);
  /** The areas to keep in sight, the most important first. */
  const wanted = $derived(
    [
      ...(looking ? noted : []),
      ...chosen.toReversed(),
      ...(draft?.action === "adit" && draft.areas.length === 1 ? open : []),
    ].join(" "),
  );
  const recent = $derived(noted.toReversed().join(" "));

  /** A lesson's mark comes before what has just been played. */
  function keepInSight(withRecent: boolean): void {
    const pointed = [...(frame?.querySelectorAll("[data-pointed]") ?? [])];
    const parts = [...holdings(wanted.split(" ")), ...pointed];
    if (!parts.length && withRecent) parts.push(...holdings(recent.split(" ")));
    if (frame) scrollWithin(frame, parts);
  }

  $effect(() => {
    void [wanted, recent, zoomed];
    if (!untrack(() => height) && !zoomed) return;
    const waiting = requestAnimationFrame(() => keepInSight(true));
    return () => cancelAnimationFrame(waiting);
  });

  // This comes before the layout's own check, which would scroll the page to uncover the pick.
  $effect(() => {
    if (height) untrack(() => wanted && keepInSight(false));
  });

  /** An action that can use only areas which are out of sight brings one of them into it. */
  const offered = $derived(draft?.onMap && !chosen.length ? open.join(" ") : "");
  $effect(() => {
    const parts = holdings(offered.split(" "));
    if (!parts.length || untrack(() => !height)) return;
    const waiting = requestAnimationFrame(() => {
      if (!parts.some((part) => isWithin(frame!, part))) scrollWithin(frame!, parts);
    });
    return () => cancelAnimationFrame(waiting);
  });

  /** With nothing picked, a growing dock pushes the map up, so that the mines of the south stay. */
  function followDock(node: HTMLElement) {
    let [before, first] = [0, true];
    const watcher = new ResizeObserver(() => {
      const lost = (first ? node.scrollHeight : before) - node.clientHeight;
      if (!wanted && lost > 0) node.scrollTop += lost;
      keepInSight(!draft?.onMap && !first);
      [before, first] = [node.clientHeight, false];
    });
    watcher.observe(node);
    return () => watcher.disconnect();
  }

  /** Zooming in goes to the area in question, or else to the middle. */
  async function zoom() {
    zoomed = !zoomed;
    await tick();
    const id = chosen.at(-1) ?? noted.at(-1);
    const [x, y] = id ? map.shapes[id].centre : [map.width / 2, map.height / 2];
    const scale = frame!.scrollWidth / map.width;
    frame!.scrollTo(x * scale - frame!.clientWidth / 2, y * scale - frame!.clientHeight / 2);
  }

  function spot({ currentTarget, clientX, clientY }: MouseEvent) {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const scale = map.width / width;
    onspot!(map.locate([(clientX - left) * scale, (clientY - top) * scale]));
  }

  function onfocus(id: string, { target }: FocusEvent) {
    visited = id;
    if ((target as Element).matches(":focus-visible")) ringed = id;
  }
</script>

<section
  class={["map", { picture: tall && !ontap }]}
  aria-label={say("map")}
  style:--shape={map.width / map.height}
>
  <div
    class={["frame", { zoomed: phone && zoomed, scrolls: height }]}
    style:max-height={height}
    data-selected={height && chosen.length ? "" : undefined}
    bind:this={frame}
    {@attach ontap && room && followDock}
  >
    <div class="paper">
      <div class="sheet">
        <Sea {map} {tall} decorated={!ownBoard} {say} />
        <svg viewBox="0 0 {map.width} {map.height}">
          <pattern id="{uid}-moor" width="44" height="30" patternUnits="userSpaceOnUse">
            <path class="tuft" d="M7 10l-2-3m4 3V5m2 5 2-3M29 25l-2-3m4 3v-5m2 5 2-3" />
          </pattern>
          <pattern id="{uid}-shade" width="6" height="6" patternUnits="userSpaceOnUse">
            <path d="M0 0h6v6H0z" fill="var(--tinners-shaded-area)" />
            <path d="M0 6 6 0" stroke="var(--tinners-shaded-area-lines)" />
          </pattern>

          <g
            role="group"
            aria-label={ontap && say("areas")}
            {@attach arrows(".area:not(.shaded), :focus")}
          >
            {#each areas as area (area.id)}
              <AreaShape
                {view}
                {area}
                path={map.shapes[area.id].path}
                open={open.includes(area.id)}
                shaded={shaded.includes(area.id)}
                chosen={chosen.includes(area.id)}
                tabStop={area.id === tabStop}
                {say}
                {ontap}
                onfocus={(event) => onfocus(area.id, event)}
                onblur={() => (ringed = undefined)}
              />
            {/each}
          </g>

          <g class="marks" aria-hidden="true">
            {#each areas as area (area.id)}
              {const { path } = $derived(map.shapes[area.id])}
              {#if area.empty}
                <path d={path} fill="url(#{uid}-moor)" />
              {:else if area.mine !== null}
                <clipPath id="{uid}-in-{area.id}"><path d={path} /></clipPath>
                <path
                  class="wash"
                  d={path}
                  stroke={SEAT_COLOURS[area.mine]}
                  clip-path="url(#{uid}-in-{area.id})"
                />
              {/if}
              {#if shaded.includes(area.id)}<path d={path} fill="url(#{uid}-shade)" />{/if}
            {/each}
            {#each bridges as line (line)}<path class="bridge" d={line} />{/each}
            <g class="outlines">
              {#each chosen.length && draft?.moves.length ? [] : ["casing", "glow"] as layer (layer)}
                {#each open as id (id)}<path class={layer} d={map.shapes[id].path} />{/each}
              {/each}
              {#each new Set(noted) as id (id)}
                {#if !chosen.includes(id)}<path
                    class="noted"
                    data-noted={id}
                    d={map.shapes[id].path}
                  />{/if}
              {/each}
              {#each new Set(chosen) as id (id)}<path
                  class="chosen"
                  data-selected
                  d={map.shapes[id].path}
                />{/each}
              {#if ringed}
                <path class="ring halo" d={map.shapes[ringed].path} />
                <path class="ring" d={map.shapes[ringed].path} />
              {/if}
            </g>
            {#each [...view.adits, ...planned] as [one, other], number (number)}
              {const { spot, angle } = $derived(border(map, one, other, taken))}
              <g
                class={["adit", { planned: number >= view.adits.length }]}
                data-about="adit"
                transform="translate({spot}) scale({tall ? 0.8 : 1})"
              >
                <rect x="-13" y="-3" width="26" height="6" rx="2" transform="rotate({angle})" />
                <circle r="8.5" />
                <path d={ICON_PATHS.adit} transform="translate(-5.4 -6) scale(0.45)" />
              </g>
            {/each}
            {#each areas as area (area.id)}
              <g
                data-holdings={area.id}
                data-selected={chosen.includes(area.id) ? "" : undefined}
                transform="translate({map.shapes[area.id].centre}) scale({map.pieceScale})"
              >
                <AreaContents
                  {area}
                  after={outcome[area.id]}
                  planned={draft?.areas[0] === area.id ? draft.piece : null}
                  name={names[area.id]}
                />
              </g>
            {/each}
          </g>

          <MapLegend {view} standings={tall} {say} />
          <text
            class="note"
            data-about="TT-11"
            x={tall ? map.width - 8 : 12}
            y={map.height - 9}
            text-anchor={tall ? "end" : "start"}
          >
            {say(ownBoard ? "own-board" : "not-printed")}
          </text>
          {#if onspot}
            <rect
              class="spots"
              width={map.width}
              height={map.height}
              role="presentation"
              onclick={spot}
            />
          {/if}
        </svg>
      </div>
      {#if phone}
        <button class="button" onclick={zoom}>{say(zoomed ? "zoom-out" : "zoom-in")}</button>
      {/if}
    </div>
  </div>
</section>

<style>
  section {
    position: relative;
    width: 100%;
    margin: 0 auto;
  }
  @media (min-width: 900px) and (min-height: 501px) {
    section {
      max-width: max(46rem, (100dvh - 17.5rem) * var(--shape));
    }
  }
  .picture {
    max-width: 26rem;
  }
  /* The chequered border of an old chart. */
  .frame {
    padding: 3px;
    border: 1px solid var(--tinners-frame);
    border-radius: 3px;
    background: repeating-conic-gradient(var(--tinners-frame) 0 25%, var(--tinners-legend) 0 50%) 0
      0 / 56px 56px;
    box-shadow: var(--shadow);
  }
  .sheet {
    position: relative;
    outline: 1px solid var(--tinners-frame);
  }
  .zoomed,
  .scrolls {
    overflow: auto;
    scrollbar-width: thin;
  }
  .frame:not(.zoomed) .paper {
    position: relative;
  }
  .zoomed .sheet {
    width: 900px;
  }
  svg {
    position: relative;
    display: block;
    stroke-linejoin: round;
    touch-action: manipulation;
    user-select: none;
  }
  button {
    position: absolute;
    right: 0.6rem;
    bottom: 1.9rem;
  }
  .zoomed button {
    inset: 0.6rem auto auto 0.6rem;
  }
  .spots {
    fill: transparent;
    cursor: crosshair;
  }
  .marks {
    fill: none;
    pointer-events: none;
  }
  /* A layer of their own, so that a tap draws neither the land nor the pieces again. */
  .outlines {
    will-change: opacity;
  }
  .tuft {
    fill: none;
    stroke: var(--tinners-empty-area-grass);
    stroke-linecap: round;
  }
  .wash {
    stroke-width: 11;
    stroke-opacity: 0.42;
  }
  .casing {
    stroke: var(--tinners-open-area-border);
    stroke-width: 5.4;
  }
  .glow {
    stroke: var(--glow);
    stroke-width: 3.4;
  }
  .chosen {
    stroke: var(--red);
    stroke-width: 5;
  }
  .noted {
    stroke: var(--ink);
    stroke-width: 3.5;
    stroke-dasharray: 8 5;
  }
  .ring {
    stroke: var(--blue);
    stroke-width: 5;
  }
  .halo {
    stroke: #fff;
    stroke-width: 10;
  }
  .bridge {
    stroke: var(--tinners-extra-border);
    stroke-width: 3;
    stroke-dasharray: 2 6;
    stroke-linecap: round;
  }
  .adit {
    fill: var(--ink);
  }
  .adit path {
    fill: var(--card);
  }
  .planned {
    fill: var(--red);
  }
  .note {
    fill: var(--tinners-sea-ink);
    font: 600 13px var(--serif);
  }
</style>
