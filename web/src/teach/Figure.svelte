<!-- A small picture of the board at a step: the parts that the step points at. -->
<script lang="ts">
  import { setFraming } from "../shell/framing";
  import type { Course } from "./course.svelte";
  import { pointAt } from "./pointing";
  import type { Practice } from "./practice.svelte";

  let { course, practice }: { course: Course; practice: Practice } = $props();

  const WIDTH = 760;
  /** How tall it may be, as a share of its width. */
  const TALLEST = 0.95;
  const { step, page, turn } = $derived(practice);
  const seating = $derived(course.seating(step));
  let room = $state(WIDTH);
  let height = $state(0);
  const scale = $derived(Math.min(1, (WIDTH * TALLEST) / height));

  setFraming({ manner: "figure" });
</script>

<figure inert bind:clientWidth={room} style:aspect-ratio={WIDTH / (height * scale || 1)}>
  <div
    style:width="{WIDTH}px"
    style:scale={(scale * room) / WIDTH}
    bind:offsetHeight={height}
    {@attach pointAt(step.point, false)}
  >
    <course.game.Board
      say={course.game.text.at(seating.seats)}
      {seating}
      frame={page}
      viewer={0}
      log={page.log}
      latest={[]}
      {turn}
      focus={step.focus}
      showRule={() => {}}
    />
  </div>
</figure>

<style>
  figure {
    position: relative;
    width: 21rem;
    max-width: 100%;
    margin: 0;
    contain: strict; /* Or a page break would cut the board at its size before scaling. */
  }
  div {
    position: absolute;
    transform-origin: 0 0;
  }
  div :global(*) {
    animation: none !important;
  }
</style>
