<!-- An SVG map that can be dragged, pinched and zoomed. A drag is never taken for a tap. -->
<script lang="ts">
  import { select } from "d3-selection";
  import { zoom as d3Zoom, type D3ZoomEvent } from "d3-zoom";
  import { tick, untrack, type Snippet } from "svelte";
  import { say } from "../i18n/messages.svelte";

  type Point = [number, number];

  interface Props {
    /** The whole map, in the SVG's units. */
    box: { x: number; y: number; width: number; height: number };
    /** Points to zoom in on. With none, the whole box is shown. */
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
  const FRAME_MARGIN = 84;
  const DRAG_PIXELS = 7;
  const WHEEL_PIXELS_TO_DOUBLE = 400 * Math.LN2;

  let frame: HTMLDivElement;
  let width = $state(1);
  let height = $state(1);
  /** How many times larger the map is than when it just fits the frame. */
  let zoom = $state(1);
  let centre = $state.raw<Point>([0, 0]);

  const fit = $derived(Math.min(width / box.width, height / box.height) || 1);
  const scale = $derived(fit * zoom);
  const corner = $derived([centre[0] - width / scale / 2, centre[1] - height / scale / 2]);

  const behaviour = d3Zoom<HTMLDivElement, unknown>()
    .extent((): [Point, Point] => [
      [0, 0],
      [width, height],
    ])
    .filter(isForMap)
    .clickDistance(DRAG_PIXELS)
    .wheelDelta((event) => -event.deltaY / WHEEL_PIXELS_TO_DOUBLE)
    .on("zoom", ({ transform }: D3ZoomEvent<HTMLDivElement, unknown>) => {
      zoom = transform.k / fit;
      centre = transform.invert([width / 2, height / 2]);
    });

  /** While the whole map is shown, one finger or a wheel turned down scrolls the page instead. */
  function isForMap(event: MouseEvent | WheelEvent | TouchEvent): boolean {
    if ((event.target as Element).closest(".tools")) return false;
    if ("touches" in event) return zoom > 1 || event.touches.length > 1;
    if ("deltaY" in event) return zoom > 1 || event.deltaY <= 0 || event.ctrlKey;
    return !event.button;
  }

  function listen(node: HTMLDivElement) {
    select(node)
      // d3-zoom would let the page scroll or zoom once the map can go no further.
      .on("wheel.hold", (event) => isForMap(event) && event.preventDefault(), { passive: false })
      .call(behaviour)
      // A double tap confirms a move, so it must not zoom.
      .on("dblclick.zoom", null);
  }

  function moveTo(point: Point, times: number) {
    select(frame)
      .call(behaviour.scaleTo, fit * times)
      .call(behaviour.translateTo, ...point);
  }

  function zoomBy(factor: number) {
    select(frame).call(behaviour.scaleBy, factor);
  }

  // When the frame changes size, the same part of the map stays in the middle.
  $effect(() => {
    void [width, height];
    behaviour.scaleExtent([fit, Math.max(fit, MAX_SCALE)]).translateExtent([
      [box.x, box.y],
      [box.x + box.width, box.y + box.height],
    ]);
    untrack(() => moveTo(centre, zoom));
  });

  $effect(() => {
    if (!framed.length) return untrack(() => moveTo(centre, 1));
    const [xs, ys] = [0, 1].map((axis) => framed.map((point) => point[axis]));
    const span = (all: number[]) => Math.max(...all) - Math.min(...all) + FRAME_MARGIN;
    const middle = (all: number[]) => (Math.max(...all) + Math.min(...all)) / 2;
    const wanted = Math.min(width / span(xs), height / span(ys), MAX_FRAMED_SCALE);
    untrack(() => moveTo([middle(xs), middle(ys)], wanted / fit));
  });

  /** Brings a point into view, at a scale of at least `least` pixels to the unit. */
  export function reveal(point: Point, least = 0) {
    const near = (axis: number, pixels: number) =>
      Math.abs(point[axis] - centre[axis]) * scale < pixels / 2 - 24;
    if (scale >= least && near(0, width) && near(1, height)) return;
    moveTo(point, Math.max(zoom, least / fit));
  }

  /** Scrolls the page until a point is out from under the dock, where a hint may have pushed it. */
  export async function uncover(point: Point) {
    await tick();
    const dock = frame?.closest("main")?.querySelector(".dock")?.getBoundingClientRect();
    if (!dock?.height) return;
    const { top, bottom } = frame.getBoundingClientRect();
    const down = top + (point[1] - corner[1] + FRAME_MARGIN / 2) * scale;
    const hidden = Math.min(down, bottom) - dock.top;
    if (hidden > 0) scrollBy(0, hidden + FRAME_MARGIN / 2);
  }
</script>

<div
  class={["frame", { framed: framed.length }]}
  style:--shape={box.height / box.width}
  style:background
  bind:this={frame}
  {@attach listen}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <div class="tools">
    <button class="button" aria-label={say("zoom-in")} onclick={() => zoomBy(1.5)}>+</button>
    <button class="button" aria-label={say("zoom-out")} onclick={() => zoomBy(1 / 1.5)}>−</button>
    <button class="button" aria-label={say("zoom-fit")} onclick={() => moveTo(centre, 1)}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d="M1 6V1h5M10 1h5v5M15 10v5h-5M6 15H1v-5" />
      </svg>
    </button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (an application handles its own keys) -->
  <svg
    class={{ zoomed: zoom > 1 }}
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
    min-width: 2.3rem;
    min-height: 2.3rem;
    padding: 0;
    font-size: 1.2rem;
  }
  .button svg {
    width: 0.9rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
  @media (max-width: 899px) {
    .frame {
      height: clamp(14rem, 100dvh - 22rem, min(100cqw, 100cqw * var(--shape) + 4.2rem));
    }
    /* A lesson's text and the dock leave it this much. */
    .framed {
      height: clamp(14rem, 100dvh - 39.5rem, 90vw);
    }
    .tools {
      grid-auto-flow: column;
    }
  }
</style>
