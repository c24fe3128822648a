<!-- The end of a quiz: the score, the steps to read again, and the way to a game. -->
<script lang="ts">
  import { errorMessage } from "../../api/errors";
  import { recoverWhenReconnected } from "../../api/reconnection.svelte";
  import type { Course } from "../course.svelte";
  import { playOn } from "../lesson/playOn";
  import type { Quiz } from "./quiz.svelte";
  import StepLink from "./StepLink.svelte";

  let { course, quiz, again }: { course: Course; quiz: Quiz; again(): void } = $props();

  const say = $derived(course.guide.text.translator());
  const total = $derived(quiz.questions.length);
  /** One missed question for each step. */
  const toRead = $derived([
    ...new Map(quiz.missed.map((each) => [`${each.lesson}/${each.step}`, each])).values(),
  ]);
  const followsLesson = $derived(quiz.questions[0].lesson === quiz.name);

  let laying = $state(false);
  let failure = $state("");

  async function play() {
    [laying, failure] = [true, ""];
    try {
      await playOn(course, quiz.name, (await course.steps(quiz.name)).at(-1)!);
    } catch (error) {
      [laying, failure] = [false, errorMessage(error)];
    }
  }

  recoverWhenReconnected(
    () => failure,
    () => (failure = ""),
  );
</script>

<section class="result">
  <h2>{say("quiz-score", { right: total - quiz.missed.length, total })}</h2>
  <p>{say(toRead.length ? "quiz-missed" : "quiz-perfect")}</p>
  {#each toRead as question (question.id)}<StepLink {course} quiz={quiz.name} {question} />{/each}
  {#if failure}<p class="trouble" role="alert">{failure}</p>{/if}
  <p class="row">
    <button class="button" onclick={again}>{say("again")}</button>
    {#if followsLesson}
      <button class="button primary" disabled={laying} onclick={play}>
        {say(quiz.questions[0].players > 1 ? "play-easy" : "play-alone")}
      </button>
    {:else}
      <a class="button primary" href="#/new/{course.info.id}">{say("real-game")}</a>
    {/if}
  </p>
</section>

<style>
  section {
    display: grid;
    gap: 0.5rem;
  }
  .row {
    justify-content: space-between;
  }
</style>
