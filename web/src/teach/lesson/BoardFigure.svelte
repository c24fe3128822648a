<!-- A small picture of the board at a step: the parts that the step points at. -->
<script lang="ts">
  import { setLayoutOptions } from "../../board-kit/layoutOptions";
  import type { Course } from "../course.svelte";
  import { highlight } from "../highlight";
  import type { StepAttempt } from "./stepAttempt.svelte";

  let { course, attempt }: { course: Course; attempt: StepAttempt } = $props();

  const WIDTH = 760;
  /** How tall it may be, as a share of its width. */
  const TALLEST = 0.95;
  const { step, page, turn } = $derived(attempt);
  const seating = $derived(course.seating(step));
  let room = $state(WIDTH);
  let height = $state(0);
  const scale = $derived(Math.min(1, (WIDTH * TALLEST) / height));

  setLayoutOptions({ mode: "figure" });
</script>

<figure inert bind:clientWidth={room} style:aspect-ratio={WIDTH / (height * scale || 1)}>
  <div
    style:width="{WIDTH}px"
    style:scale={(scale * room) / WIDTH}
    bind:offsetHeight={height}
    {@attach highlight(step.point, false)}
  >
    <course.game.Board
      say={course.game.text.translator(seating.seats)}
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
