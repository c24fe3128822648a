<!-- A whole lesson on one page, to print and read aloud. -->
<script lang="ts">
  import { onDestroy, onMount } from "svelte";
  import { errorMessage } from "../../api/errors";
  import type { Step } from "../../api/generated/payloads";
  import RuleNotes from "../../reference/RuleNotes.svelte";
  import Paragraphs from "../../ui/Paragraphs.svelte";
  import TopBar from "../../ui/TopBar.svelte";
  import type { Course } from "../course.svelte";
  import BoardFigure from "./BoardFigure.svelte";
  import { startAttempt, type StepAttempt } from "./stepAttempt.svelte";

  let { course, lesson, steps }: { course: Course; lesson: string; steps: Step[] } = $props();

  const say = $derived(course.guide.text.translator());
  let drawn = $state.raw<StepAttempt[]>([]);
  let failure = $state("");

  let left = false;
  onDestroy(() => (left = true));

  onMount(async () => {
    try {
      for (const step of steps) {
        if (left) return;
        drawn = [...drawn, await startAttempt(course.edition, lesson, step)];
      }
    } catch (error) {
      failure = errorMessage(error);
    }
  });
</script>

<TopBar title={say("title")}>
  <button class="button quiet" disabled={drawn.length < steps.length} onclick={() => print()}>
    {say("print")}
  </button>
  <a class="button quiet" href="#/learn/{course.info.id}">{say("back")}</a>
</TopBar>
<main class="page">
  <header>
    <h1>{say("title")}{say("colon")} {say(`lesson-${lesson}`)}</h1>
    <p class="soft">{say(`preset-${course.preset || "published"}`)} · {say("script.about")}</p>
  </header>
  {#if failure}<p class="trouble" role="alert">{failure}</p>{/if}
  {#each steps as step, number (step.id)}
    <section data-step={step.id}>
      <div class="words">
        {#if step.chapter !== steps[number - 1]?.chapter}
          <p class="chapter">{say(`chapter-${step.chapter}`)}</p>
        {/if}
        <h2>{number + 1}. {say(`${lesson}-${step.id}.title`, step.options)}</h2>
        <Paragraphs text={say(`${lesson}-${step.id}`, step.options)} />
        <RuleNotes guide={course.guide} rules={step.rules} options={step.options} />
      </div>
      {#if drawn[number]}<BoardFigure {course} attempt={drawn[number]} />{/if}
    </section>
  {/each}
</main>

<style>
  main {
    display: block;
  }
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 1.2rem;
    align-items: start;
    margin-top: 0.9rem;
    padding-top: 0.9rem;
    border-top: 1px solid var(--line);
    break-inside: avoid;
  }
  .words {
    display: grid;
    flex: 1 1 18rem;
    gap: 0.45rem;
    font-size: 1.08rem;
  }
  h2 {
    font-size: 1.25rem;
  }
  .chapter {
    color: var(--red);
    font-size: 0.85rem;
    font-weight: 700;
  }
</style>
