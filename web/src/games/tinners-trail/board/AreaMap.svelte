<!-- The areas, with what lies in them and what the current gesture would do to them. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import type { Area, Point, View } from "../../../api/generated/tinners-trail";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { arrows } from "../../../ui/keyboard.svelte";
  import { SEAT_COLOURS } from "../../../ui/seatColours";
  import { svgButton } from "../../../ui/svgButton";
  import { describeArea } from "../describe/moves";
  import type { Draft } from "../gestures/draft.svelte";
  import { ICON_PATHS } from "../pieces/icons";
  import { nameOf } from "../view";
  import AreaContents from "./AreaContents.svelte";
  import MapLegend from "./MapLegend.svelte";
  import { occupiedRectangles } from "./piecePlacement";
  import { border, projectMap, TALL, WIDE } from "./projection";
  import Sea from "./Sea.svelte";

  interface Props {
    view: View;
    draft?: Draft | null;
    /** The areas to outline: those just played in, or the one being looked at. */
    noted?: string[];
    ownBoard?: boolean;
    say: Translate;
    /** Without this the map is a picture, and stays wide on a phone. */
    ontap?(area: string): void;
    /** With this, a tap anywhere gives its longitude and latitude, and taps no area. */
    onspot?(spot: Point): void;
  }
  let { view, draft = null, noted = [], ownBoard = false, say, ontap, onspot }: Props = $props();

  const uid = $props.id();
  const narrow = new MediaQuery("max-width: 640px");
  const phone = $derived(narrow.current && !!ontap);
  let zoomed = $state(false);
  const tall = $derived(phone && !zoomed);
  const map = $derived(projectMap(view, tall ? TALL : WIDE));
  /** From left to right, which is the way that the arrow keys go. */
  const shapes = $derived(
    view.areas
      .map((area) => ({ area, open: !!draft?.canTap(area.id), ...map.shapes[area.id] }))
      .sort((a, b) => a.centre[0] - b.centre[0]),
  );
  const outcome = $derived(draft?.outcome ?? {});
  const chosen = $derived([...(draft?.areas ?? []), ...(view.area ? [view.area] : [])]);
  const planned = $derived(
    draft?.action === "adit" && draft.areas.length === 2 ? [draft.areas] : [],
  );
  const taken = $derived(
    shapes.flatMap(({ area, centre }) => occupiedRectangles(area, centre, map.pieceScale, !tall)),
  );
  /** Borders of a corrected file that the outlines do not show. They change only with the map. */
  const bridges = $derived(
    untrack(() => view.areas).flatMap(({ id, neighbours }) =>
      neighbours.flatMap((other) => (id < other && border(map, id, other).bridge) || []),
    ),
  );

  /** The areas that the current gesture has no use for. They are shaded, and the keys skip them. */
  const shaded = $derived(
    shapes.flatMap(({ area: { id }, open }) =>
      draft?.onMap && !open && !chosen.includes(id) ? id : [],
    ),
  );
  let visited = $state<string>();
  let ringed = $state<string>();
  const tabStop = $derived(
    [ringed, chosen.at(-1), visited, ...shapes.map(({ area }) => area.id)].find(
      (id) => id && !shaded.includes(id),
    ),
  );

  let frame: HTMLElement;

  /** Zooming in goes to the area in question, or else to the middle. */
  async function zoom() {
    zoomed = !zoomed;
    await tick();
    const id = chosen.at(-1) ?? noted.at(-1);
    const share = id ? map.shapes[id].centre[0] / map.width : 0.5;
    frame.scrollLeft = share * frame.scrollWidth - frame.clientWidth / 2;
  }

  function spot({ currentTarget, clientX, clientY }: MouseEvent) {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const scale = map.width / width;
    onspot!(map.locate([(clientX - left) * scale, (clientY - top) * scale]));
  }

  function control(area: Area) {
    if (!ontap) return {};
    return {
      ...svgButton(() => ontap(area.id), area.id === tabStop),
      "aria-label": describeArea(area, view, say),
      "aria-pressed": chosen.includes(area.id),
      onfocus({ target }: FocusEvent) {
        visited = area.id;
        if ((target as Element).matches(":focus-visible")) ringed = area.id;
      },
      onblur: () => (ringed = undefined),
    };
  }

  /** What lies in an area. The pieces let taps through, so their area explains them all. */
  function about({ id, empty, mine, pieces }: Area): string {
    return [
      ...(ownBoard ? [] : [id]),
      ...(empty ? ["empty-area"] : ["ore", "water"]),
      ...(mine === null ? [] : ["mine"]),
      ...pieces,
      ...(view.adits.flat().includes(id) ? ["adit"] : []),
    ].join(" ");
  }
</script>

<section class="map" aria-label={say("map")} style:--shape={map.width / map.height}>
  <div class={["frame", { zoomed: phone && zoomed }]} bind:this={frame}>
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
          {#each shapes as { area, path, open } (area.id)}
            <path
              class={["area", { open, empty: area.empty, shaded: shaded.includes(area.id) }]}
              d={path}
              style:--owner={area.mine === null ? null : SEAT_COLOURS[area.mine]}
              data-area={area.id}
              data-about={about(area)}
              {...control(area)}
            />
          {/each}
        </g>

        <g class="marks" aria-hidden="true">
          {#each shapes as { area, path } (area.id)}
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
          {#each chosen.length && draft?.moves.length ? [] : ["casing", "glow"] as layer (layer)}
            {#each shapes as { area, path, open } (area.id)}
              {#if open}<path class={layer} d={path} />{/if}
            {/each}
          {/each}
          {#each shapes as { area, path } (area.id)}
            {#if noted.includes(area.id) && !chosen.includes(area.id)}
              <path class="noted" d={path} />
            {/if}
          {/each}
          {#each new Set(chosen) as id (id)}<path class="chosen" d={map.shapes[id].path} />{/each}
          {#if ringed}
            <path class="ring halo" d={map.shapes[ringed].path} />
            <path class="ring" d={map.shapes[ringed].path} />
          {/if}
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
          {#each shapes as { area, centre } (area.id)}
            {const named = $derived(!tall || [...chosen, ...noted, ringed].includes(area.id))}
            <g
              class={{ tall, nameless: !named }}
              data-holdings={area.id}
              transform="translate({centre}) scale({map.pieceScale})"
            >
              <AreaContents
                {area}
                after={outcome[area.id]}
                planned={draft?.areas[0] === area.id ? draft.piece : null}
                name={nameOf(view, area.id)}
                room={tall ? [centre[0], map.width - centre[0]] : undefined}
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
  </div>
  {#if phone}
    <button class="button" onclick={zoom}>
      {say(zoomed ? "zoom-out" : "zoom-in")}
    </button>
  {/if}
</section>

<style>
  section {
    position: relative;
    width: 100%;
    margin: 0 auto;
  }
  @media (min-width: 900px) {
    section {
      max-width: max(46rem, (100dvh - 14.5rem) * var(--shape));
    }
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
  .zoomed {
    overflow-x: auto;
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
  .zoomed + button {
    inset: 0.6rem auto auto 0.6rem;
  }
  .area {
    fill: color-mix(
      in srgb,
      var(--owner, var(--tinners-unowned-area-tint)) 17%,
      var(--tinners-area)
    );
    stroke: var(--tinners-area-border);
    stroke-width: 1.1;
    outline: none;
    scroll-margin-bottom: calc(var(--dock) + 1rem);
    -webkit-tap-highlight-color: transparent;
  }
  .area[role] {
    cursor: pointer;
  }
  .spots {
    fill: transparent;
    cursor: crosshair;
  }
  .empty {
    fill: var(--tinners-empty-area);
  }
  .marks {
    fill: none;
    pointer-events: none;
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
  /* A phone has room to name only the areas in question. */
  .nameless:not(:global([data-pointed])) :global(.name) {
    display: none;
  }
  .tall :global(text.name) {
    font-size: 15px;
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
    stroke-width: 2.5;
    stroke-dasharray: 6 4;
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
