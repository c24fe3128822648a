<!-- A whole lesson on one page, to print and read aloud. -->
<script lang="ts">
  import { onDestroy, onMount } from "svelte";
  import { explain } from "../shell/api";
  import TopBar from "../shell/TopBar.svelte";
  import type { Course } from "./course.svelte";
  import Figure from "./Figure.svelte";
  import Notes from "./Notes.svelte";
  import { practise, type Practice } from "./practice.svelte";
  import Prose from "./Prose.svelte";
  import type { Step } from "./types";

  let { course, lesson, steps }: { course: Course; lesson: string; steps: Step[] } = $props();

  const say = $derived(course.guide.text.at());
  let drawn = $state.raw<Practice[]>([]);
  let trouble = $state("");

  let left = false;
  onDestroy(() => (left = true));

  onMount(async () => {
    try {
      for (const step of steps) {
        if (left) return;
        drawn = [...drawn, await practise(step, course.route(`lessons/${lesson}/${step.id}`))];
      }
    } catch (error) {
      trouble = explain(error);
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
  {#if trouble}<p class="trouble" role="alert">{trouble}</p>{/if}
  {#each steps as step, number (step.id)}
    <section data-step={step.id}>
      <div class="words">
        {#if step.chapter !== steps[number - 1]?.chapter}
          <p class="chapter">{say(`chapter-${step.chapter}`)}</p>
        {/if}
        <h2>{number + 1}. {say(`${lesson}-${step.id}.title`, step.options)}</h2>
        <Prose text={say(`${lesson}-${step.id}`, step.options)} />
        <Notes guide={course.guide} rules={step.rules} options={step.options} />
      </div>
      {#if drawn[number]}<Figure {course} practice={drawn[number]} />{/if}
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
