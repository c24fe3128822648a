<!-- Offers the missed questions whose day has come. -->
<script lang="ts">
  import type { Course } from "../course.svelte";
  import { DUE, questionsFor, quizAddress } from "./quiz.svelte";

  let { course }: { course: Course } = $props();

  const say = $derived(course.guide.text.translator());
  const count = $derived(questionsFor(DUE, course.guide.lessons, course.progress).length);
</script>

{#if count}
  <a class="panel" href={quizAddress(course.info.id, DUE)}>
    <b>{say("questions-due", { count })}</b>
    <span class="soft">{say("questions-due.about")}</span>
  </a>
{/if}

<style>
  a {
    display: grid;
    border-color: var(--gold);
    background: #fff0bf;
    text-decoration: none;
  }
</style>
