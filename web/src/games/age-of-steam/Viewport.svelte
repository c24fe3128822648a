<!-- An SVG that can be dragged, pinched and zoomed. A drag is never taken for a tap. -->
<script lang="ts">
  import { tick, type Snippet } from "svelte";
  import type { Words } from "../../shell/words.svelte";
  import type { Point } from "./geometry";

  interface Props {
    box: { x: number; y: number; width: number; height: number };
    /** Points to zoom in on. With none, the whole box is shown. */
    framed: Point[];
    say: Words;
    onkeydown(event: KeyboardEvent): void;
    /** Given the pixels to the unit. */
    children: Snippet<[number]>;
  }
  let { box, framed, say, onkeydown, children }: Props = $props();

  const CLOSEST = 2.6;
  const DRAG_PIXELS = 7;
  const FRAME_MARGIN = 84;
  const CLOSEST_FRAME = 1.6;
  let width = $state(1);
  let height = $state(1);
  let zoom = $state(1);
  let aim = $state<Point>([0, 0]);
  let svg: SVGSVGElement;
  const pointers = new Map<number, Point>();
  let travelled = 0;

  const fit = $derived(Math.min(width / box.width, height / box.height) || 1);
  const scale = $derived(fit * zoom);
  const centre = $derived<Point>([
    within(aim[0], box.x, box.width, width / scale),
    within(aim[1], box.y, box.height, height / scale),
  ]);
  const corner = $derived([centre[0] - width / scale / 2, centre[1] - height / scale / 2]);

  $effect(() => {
    const points = framed;
    if (!points.length) return void (zoom = 1);
    const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
    const span = (all: number[]) => Math.max(...all) - Math.min(...all) + FRAME_MARGIN;
    const middle = (all: number[]) => (Math.max(...all) + Math.min(...all)) / 2;
    zoom = Math.max(1, Math.min(width / span(xs), height / span(ys), CLOSEST_FRAME) / fit);
    aim = [middle(xs), middle(ys)];
  });

  function within(at: number, start: number, length: number, seen: number): number {
    const slack = Math.max(0, length - seen) / 2;
    return Math.max(start + length / 2 - slack, Math.min(start + length / 2 + slack, at));
  }

  /** Zoom about a point on the screen, which stays where it is. */
  function zoomBy(factor: number, about?: Point) {
    const frame = svg.getBoundingClientRect();
    const dx = about ? about[0] - frame.left - width / 2 : 0;
    const dy = about ? about[1] - frame.top - height / 2 : 0;
    const [x, y] = [centre[0] + dx / scale, centre[1] + dy / scale];
    zoom = Math.max(1, Math.min(Math.max(1, CLOSEST / fit), zoom * factor));
    aim = [x - dx / scale, y - dy / scale];
  }

  /** Bring a point into view, no smaller than `least` pixels to the unit. */
  export function reveal(point: Point, least = 0) {
    const near = (axis: number, pixels: number) =>
      Math.abs(point[axis] - centre[axis]) * scale < pixels / 2 - 24;
    if (scale >= least && near(0, width) && near(1, height)) return;
    zoom = Math.max(zoom, least / fit);
    aim = point;
  }

  /** Scroll the page until a point is out from under the dock, as it may not be below a hint. */
  export async function uncover(point: Point) {
    await tick();
    const dock = svg?.closest("main")?.querySelector(".dock")?.getBoundingClientRect();
    if (!dock?.height) return;
    const down =
      svg.getBoundingClientRect().top + (point[1] - corner[1] + FRAME_MARGIN / 2) * scale;
    const hidden = Math.min(down, svg.getBoundingClientRect().bottom) - dock.top;
    if (hidden > 0) scrollBy(0, hidden + FRAME_MARGIN / 2);
  }

  function onpointerdown(event: PointerEvent) {
    if (event.isPrimary) {
      pointers.clear();
      travelled = 0;
    }
    pointers.set(event.pointerId, [event.clientX, event.clientY]);
  }

  function onpointermove({ pointerId, clientX: x, clientY: y }: PointerEvent) {
    const last = pointers.get(pointerId);
    if (!last) return;
    const other = [...pointers].find(([id]) => id !== pointerId)?.[1];
    pointers.set(pointerId, [x, y]);
    travelled += Math.hypot(x - last[0], y - last[1]);
    if (other) {
      const span = (a: number, b: number) => Math.hypot(a - other[0], b - other[1]) || 1;
      zoomBy(span(x, y) / span(...last), other);
    } else if (travelled > DRAG_PIXELS) {
      aim = [centre[0] - (x - last[0]) / scale, centre[1] - (y - last[1]) / scale];
    }
  }

  function onwheel(event: WheelEvent) {
    if (!event.ctrlKey && zoom === 1 && event.deltaY > 0) return; // Let the page scroll.
    event.preventDefault();
    zoomBy(Math.exp(-event.deltaY / 400), [event.clientX, event.clientY]);
  }

  const release = (event: PointerEvent) => pointers.delete(event.pointerId);
</script>

<svelte:window {onpointermove} onpointerup={release} onpointercancel={release} />

<div
  class={["frame", { framed: framed.length }]}
  style:--shape={box.height / box.width}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <div class="tools">
    <button class="button" aria-label={say("zoom-in")} onclick={() => zoomBy(1.5)}>+</button>
    <button class="button" aria-label={say("zoom-out")} onclick={() => zoomBy(1 / 1.5)}>−</button>
    <button class="button" aria-label={say("zoom-fit")} onclick={() => (zoom = 1)}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d="M1 6V1h5M10 1h5v5M15 10v5h-5M6 15H1v-5" />
      </svg>
    </button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (an application handles its own keys) -->
  <svg
    bind:this={svg}
    class={{ zoomed: zoom > 1 }}
    viewBox="{corner[0]} {corner[1]} {width / scale} {height / scale}"
    role="application"
    aria-label={say("map-label")}
    tabindex="0"
    {onkeydown}
    {onpointerdown}
    {onwheel}
    onclickcapture={(event) => travelled > DRAG_PIXELS && event.stopPropagation()}
  >
    {@render children(scale)}
  </svg>
</div>

<style>
  .frame {
    position: relative;
    height: max(20rem, 100dvh - 16.4rem);
    background:
      repeating-linear-gradient(0deg, #ffffff38 0 1px, transparent 1px 5px),
      linear-gradient(#c5d9da, #b3ced3);
  }
  :global(.figure) div.frame {
    height: 27rem;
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
