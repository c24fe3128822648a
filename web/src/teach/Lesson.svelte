<!-- A lesson on the real board: for one learner to play through, or for a teacher to read aloud. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { explain, request } from "../shell/api";
  import Failure from "../shell/Failure.svelte";
  import Stage from "../shell/Stage.svelte";
  import { say } from "../shell/words.svelte";
  import type { Course } from "./course.svelte";
  import { playOn } from "./onward";
  import { pointAt } from "./pointing";
  import { practise, type Practice } from "./practice.svelte";
  import StepCard from "./StepCard.svelte";
  import type { Step } from "./types";

  interface Props {
    course: Course;
    lesson: string;
    steps: Step[];
    first?: string;
    presenting: boolean;
  }
  let { course, lesson, steps, first, presenting }: Props = $props();

  let practice = $state.raw<Practice>();
  let stage = $state<Stage>();
  let trouble = $state("");
  /** The step last asked for, which may still be on its way. */
  let wanted = 0;

  const seating = $derived(practice && course.seating(practice.step));

  async function go(to: number) {
    const step = steps[to];
    if (!step) return;
    wanted = to;
    try {
      const next = await practise(step, course.route(`lessons/${lesson}/${step.id}`));
      if (wanted !== to) return;
      [practice, trouble] = [next, ""];
      const page = presenting ? "present" : "lesson";
      history.replaceState(null, "", `#/${page}/${course.info.id}/${lesson}/${step.id}`);
      if (!presenting) course.mark(lesson, step.id);
    } catch (error) {
      trouble = explain(error);
    }
  }

  async function play() {
    try {
      const reply = await request(course.route(`lessons/${lesson}/${practice!.step.id}/record`));
      await playOn(seating!, "easy", { record: await reply.text(), seat: 0 });
    } catch (error) {
      trouble = explain(error);
    }
  }

  function onkeydown(event: KeyboardEvent) {
    const busy = (event.target as Element).closest("input, select, dialog");
    if (!presenting || busy || event.altKey || event.metaKey) return;
    const by = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    void go(wanted + by);
  }

  onMount(() => {
    void go(
      Math.max(
        0,
        steps.findIndex(({ id }) => id === first),
      ),
    );
    return () => (wanted = -1);
  });
</script>

<svelte:window {onkeydown} />

{#if practice && seating}
  {const { page, step, turn } = $derived(practice)}
  {#key JSON.stringify([step.players, step.options])}
    <div {@attach practice.done ? null : pointAt(step.point)}>
      <Stage
        bind:this={stage}
        game={course.game}
        say={course.game.text.at(seating.seats)}
        {seating}
        frame={page}
        viewer={0}
        log={page.log}
        latest={page.events ?? []}
        {turn}
        focus={step.focus}
        large={presenting}
      >
        {#snippet tools()}
          {#if presenting}
            <a class="button quiet" href="#/script/{seating.game}/{lesson}">{say("print")}</a>
          {/if}
          <a class="button quiet" href="#/learn/{seating.game}">{say("leave-lesson")}</a>
        {/snippet}
        {#snippet aside()}
          <StepCard
            guide={course.guide}
            {lesson}
            {steps}
            practice={practice!}
            {presenting}
            {trouble}
            {go}
            {play}
            showRule={(rule) => stage?.showRule(rule)}
          />
        {/snippet}
      </Stage>
    </div>
  {/key}
{:else if trouble}
  <Failure message={trouble} />
{/if}
