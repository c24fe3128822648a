<!--
  An SVG map that can be dragged, pinched and zoomed. A drag is never taken for a tap.
  It takes all the height that the bars and the dock leave. On a phone it starts by filling that.
  A board moves it with `reveal` and `zoomTo`.
-->
<script lang="ts">
  import { select } from "d3-selection";
  import { zoom as d3Zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from "d3-zoom";
  import { tick, untrack, type Snippet } from "svelte";
  import { say } from "../i18n/messages.svelte";
  import { getRoom } from "./layoutOptions";
  import { scrollClear, WANTED_IN_SIGHT } from "./sight";

  type Point = [number, number];

  interface Props {
    /** The whole map, in the SVG's units. */
    box: { x: number; y: number; width: number; height: number };
    /** Points to zoom in on, whenever they change. */
    framed: Point[];
    label: string;
    /** A CSS background for the frame behind the map. */
    background: string;
    onkeydown(event: KeyboardEvent): void;
    /** It is given the scale, in pixels to the unit. */
    children: Snippet<[number]>;
  }
  let { box, framed, label, background, onkeydown, children }: Props = $props();

  const MAX_SCALE = 2.6;
  const MAX_FRAMED_SCALE = 1.6;
  /** The room left round the points that are zoomed to, in the SVG's units. */
  const FRAME_MARGIN = 84;
  /** A point nearer the edge than this many pixels is not in view. */
  const EDGE = 24;
  /** The pixels that each zoom button takes. */
  const BUTTON = 50;
  /** A frame lower than this keeps only the button for the whole map, and is zoomed by pinching. */
  const LOW = 280;
  /** What stands above the map stays on the screen with it, unless it is taller than this. */
  const MAX_HEADING = 120;
  const DRAG_PIXELS = 7;
  const WHEEL_PIXELS_TO_DOUBLE = 400 * Math.LN2;

  let heading = $state(0);
  const room = getRoom();
  const filling = $derived(room?.onPhone ?? false);
  const taken = $derived(room && room.taken + (room.hasAside ? 0 : heading) + 4);

  let frame: HTMLDivElement;
  let width = $state(0);
  let height = $state(0);
  let shown = $state.raw(zoomIdentity);
  /** The last move that was asked for. It is made again if the frame changes size. */
  let aim: (() => void) | null = start;
  /** How far a drag has tried to go past the map's top or bottom. */
  let overshoot = 0;

  const fit = $derived(Math.min(width / box.width, height / box.height) || 1);
  const low = $derived(filling && height < LOW);
  const scale = $derived(shown.k);
  const zoomed = $derived(scale > fit * 1.001);
  const corner = $derived(shown.invert([0, 0]));

  const behaviour = d3Zoom<HTMLDivElement, unknown>()
    .extent((): [Point, Point] => [
      [0, 0],
      [width, height],
    ])
    .constrain(keepInFrame)
    .filter(isForMap)
    .clickDistance(DRAG_PIXELS)
    .wheelDelta((event) => -event.deltaY / WHEEL_PIXELS_TO_DOUBLE)
    .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLDivElement, unknown>) => {
      shown = transform;
      if (sourceEvent) aim = null;
      // A map that fills the screen would otherwise leave no way to the panels below it.
      if (sourceEvent?.touches?.length === 1) scrollBy(0, -overshoot);
    });

  /** On a phone a short map lies at the top, so that it stays still as the dock grows. */
  function keepInFrame({ k, x, y }: ZoomTransform): ZoomTransform {
    const place = (wanted: number, from: number, spare: number, share: number) =>
      spare >= 0 ? spare * share - from : Math.min(-from, Math.max(spare - from, wanted));
    const left = place(x, box.x * k, width - box.width * k, 0.5);
    const underTools = filling && k > fit * 1.001 ? BUTTON - EDGE / 2 : 0;
    const top = place(y, box.y * k, height - underTools - box.height * k, filling ? 0 : 0.5);
    overshoot = y - top;
    return zoomIdentity.translate(left, top).scale(k);
  }

  /** While the whole map is shown, one finger or a wheel turned down scrolls the page instead. */
  function isForMap(event: MouseEvent | WheelEvent | TouchEvent): boolean {
    if ((event.target as Element).closest(".tools")) return false;
    if ("touches" in event) return zoomed || event.touches.length > 1;
    if ("deltaY" in event) return zoomed || event.deltaY <= 0 || event.ctrlKey;
    return !event.button;
  }

  function onMap(x: number, y: number): Point {
    const { left, top } = frame.getBoundingClientRect();
    return shown.invert([x - left, y - top]);
  }

  function listen(node: HTMLDivElement) {
    select(node)
      // d3-zoom would let the page scroll or zoom once the map can go no further.
      .on("wheel.hold", (event) => isForMap(event) && event.preventDefault(), { passive: false })
      .on("click.keep", keepTapped, { capture: true })
      .on(WANTED_IN_SIGHT, ({ detail }: CustomEvent<Element[]>) => {
        const boxes = detail.map((part) => part.getBoundingClientRect());
        const points = boxes.map((each) =>
          onMap(each.x + each.width / 2, each.y + each.height / 2),
        );
        if (!points.every(inView)) reveal(points);
      })
      .call(behaviour)
      // A double tap confirms a move, so it must not zoom.
      .on("dblclick.zoom", null);
  }

  /** What was tapped stays in view when the dock grows to show its preview. */
  function keepTapped({ target, clientX, clientY }: MouseEvent) {
    if ((target as Element).closest(".tools")) return;
    const point = onMap(clientX, clientY);
    aim = () => inView(point) || moveTo(point, scale);
  }

  function measureHeading(node: HTMLDivElement) {
    const main = node.closest("main");
    if (!main) return;
    const watcher = new ResizeObserver(() => {
      const gap = node.getBoundingClientRect().top - main.getBoundingClientRect().top;
      requestAnimationFrame(() => (heading = gap > MAX_HEADING ? 0 : Math.round(gap)));
    });
    watcher.observe(node.parentElement!);
    return () => watcher.disconnect();
  }

  function show(transform: ZoomTransform) {
    select(frame).call(behaviour.transform, keepInFrame(transform));
  }

  const allowed = (wanted: number) => Math.max(fit, Math.min(wanted, MAX_SCALE));

  function moveTo([x, y]: Point, wanted: number) {
    const k = allowed(wanted);
    show(zoomIdentity.translate(width / 2 - x * k, height / 2 - y * k).scale(k));
  }

  function aimAt(move: () => void) {
    aim = move;
    untrack(() => width && height && move());
  }

  function start() {
    const covering = Math.max(width / box.width, height / box.height);
    moveTo([box.x + box.width / 2, box.y + box.height / 2], filling ? covering : fit);
  }

  function zoomBy(factor: number) {
    aim = null;
    moveTo(shown.invert([width / 2, height / 2]), scale * factor);
  }

  function showAll() {
    aimAt(() => moveTo(corner, fit));
  }

  function inView(point: Point): boolean {
    const [x, y] = shown.apply(point);
    const [across, down] = [(low ? 1 : 3) * BUTTON + EDGE / 2, BUTTON + EDGE / 2];
    if (filling && x > width - across && y > height - down) return false;
    return x >= EDGE && x <= width - EDGE && y >= EDGE && y <= height - EDGE;
  }

  /** The middle of some points, and how far they spread each way. */
  function bounds(points: Point[]): { middle: Point; across: number; down: number } {
    const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
    const middle = (all: number[]) => (Math.max(...all) + Math.min(...all)) / 2;
    const span = (all: number[]) => Math.max(...all) - Math.min(...all);
    return { middle: [middle(xs), middle(ys)], across: span(xs), down: span(ys) };
  }

  // The dock changes the height between two taps, and that alone must not move what is tapped.
  let lastWidth = 0;
  $effect(() => {
    if (!width || !height) return;
    behaviour.scaleExtent([fit, Math.max(fit, MAX_SCALE)]);
    untrack(() => {
      if (width !== lastWidth) show(shown.scale(allowed(scale) / scale));
      lastWidth = width;
      aim?.();
    });
  });

  const framing = $derived(JSON.stringify(framed));
  $effect(() => {
    void framing;
    untrack(() => (framed.length ? zoomTo(framed) : aimAt(start)));
  });

  /** The scale, in pixels to the unit. An effect that reads it runs again when it changes. */
  export function currentScale(): number {
    return scale;
  }

  /** Fills the frame with some points, at a scale of at most `most`. */
  export function zoomTo(points: Point[], most = MAX_FRAMED_SCALE) {
    if (!points.length) return;
    const { middle, across, down } = bounds(points);
    aimAt(() =>
      moveTo(
        middle,
        Math.min(width / (across + FRAME_MARGIN), height / (down + FRAME_MARGIN), most),
      ),
    );
  }

  /** Zooms in on a point to a scale, unless the whole map fits at a scale of `enough`. */
  export function openOn(point: Point, wanted: number, enough: number) {
    aimAt(() => moveTo(point, fit >= enough ? fit : wanted));
  }

  /**
   * Brings a point, or several, into view, and stays still if they are there already.
   * It zooms in to a scale of `least`, and out as far as it takes to show them all.
   */
  export function reveal(where: Point | Point[], least = 0) {
    const points = (typeof where[0] === "number" ? [where] : where) as Point[];
    if (!points.length) return;
    const { middle, across, down } = bounds(points);
    aimAt(() => {
      const most = Math.min((width - 2 * EDGE) / across, (height - 2 * EDGE) / down);
      const wanted = allowed(Math.min(Math.max(scale, least), most));
      if (wanted > scale || !points.every(inView)) moveTo(middle, wanted);
    });
  }

  /** Scrolls the page until a point is out from under the dock, where a hint may have pushed it. */
  export async function uncover(point: Point) {
    await tick();
    if (!frame) return;
    scrollClear(() => {
      const { left, right, top, bottom } = frame.getBoundingClientRect();
      if (filling) return { left, right, top, bottom };
      const y = top + shown.applyY(point[1]);
      return { left, right, top: y - 2 * EDGE, bottom: Math.min(bottom, y + 2 * EDGE) };
    });
  }
</script>

<div
  class={["frame", { filling }]}
  style:height={taken && `max(${filling ? 7 : 20}rem, 100svh - ${taken}px)`}
  style:background
  bind:this={frame}
  {@attach listen}
  {@attach measureHeading}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <div class="tools">
    {#if !low}
      <button class="button" data-repeats aria-label={say("zoom-in")} onclick={() => zoomBy(1.5)}>
        +
      </button>
      <button
        class="button"
        data-repeats
        aria-label={say("zoom-out")}
        onclick={() => zoomBy(1 / 1.5)}
      >
        −
      </button>
    {/if}
    <button class="button" aria-label={say("zoom-fit")} onclick={showAll}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d="M1 6V1h5M10 1h5v5M15 10v5h-5M6 15H1v-5" />
      </svg>
    </button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (an application handles its own keys) -->
  <svg
    class={{ zoomed }}
    viewBox="{corner[0]} {corner[1]} {width / scale} {height / scale}"
    role="application"
    aria-label={label}
    tabindex="0"
    {onkeydown}
  >
    {@render children(scale)}
  </svg>
</div>

<style>
  .frame {
    position: relative;
    height: max(20rem, 100dvh - 16.4rem);
  }
  .frame > svg {
    position: absolute;
    width: 100%;
    height: 100%;
    outline-offset: -3px;
    touch-action: pan-y;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .frame > svg:focus:not(:focus-visible) {
    outline: none;
  }
  .frame > .zoomed {
    cursor: grab;
    touch-action: none;
  }
  .tools {
    position: absolute;
    z-index: 1;
    right: 0.4rem;
    bottom: 0.4rem;
    display: grid;
    gap: 0.25rem;
  }
  .button {
    padding: 0;
    background: #fffaf0;
    font-size: 1.2rem;
  }
  .button svg {
    width: 0.9rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
  .filling .tools {
    grid-auto-flow: column;
  }
</style>
