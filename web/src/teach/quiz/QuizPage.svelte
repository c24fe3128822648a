<!--
  Questions, each on a small position, about the rules that people get wrong. The answers come from
  the rules.
-->
<script lang="ts">
  import type { LoadedGame } from "../../games/registry";
  import GameScreen from "../../table/GameScreen.svelte";
  import OnBack from "../../ui/OnBack.svelte";
  import type { Course } from "../course.svelte";
  import { highlight } from "../highlight";
  import QuestionCard from "./QuestionCard.svelte";
  import type { Quiz } from "./quiz.svelte";
  import QuizResult from "./QuizResult.svelte";

  let { course, game, quiz }: { course: Course; game: LoadedGame; quiz: Quiz } = $props();

  let gameScreen = $state<GameScreen>();
  /** Back goes through the questions that were passed since the page was opened. */
  let passed = $state<number[]>([]);

  const over = $derived(quiz.at === quiz.questions.length);
  const question = $derived(quiz.questions[over ? quiz.at - 1 : quiz.at]);
  const page = $derived(over || quiz.at < quiz.given.length ? question.after : question.before);
  const seating = $derived(course.seating(question));
  const say = $derived(course.guide.text.translator(seating.seats));

  function next() {
    passed.push(quiz.at);
    quiz.go(quiz.at + 1);
  }

  function again() {
    passed = [];
    quiz.restart();
  }
</script>

{#snippet controls()}{/snippet}

{#each passed, depth}<OnBack onback={() => quiz.go(passed.splice(depth)[0])} />{/each}

{#key quiz.at}
  <div {@attach highlight(over ? [] : question.point)}>
    <GameScreen
      bind:this={gameScreen}
      {game}
      {say}
      {seating}
      frame={page}
      viewer={0}
      log={page.log}
      latest={page.events ?? []}
      turn={null}
      focus={question.focus}
      {controls}
    >
      {#snippet tools()}
        <a class="button quiet" href="#/learn/{seating.game}">{say("leave-lesson")}</a>
      {/snippet}
      {#snippet aside()}
        <div class="card">
          {#if over}
            <QuizResult {course} {quiz} {again} />
          {:else}
            <QuestionCard
              {course}
              {quiz}
              {question}
              {say}
              {next}
              showRule={(rule) => gameScreen?.showRule(rule)}
            />
          {/if}
        </div>
      {/snippet}
    </GameScreen>
  </div>
{/key}

<style>
  .card :global(h2) {
    font-size: 1.15rem;
  }
  @media (max-width: 899px) {
    .card {
      max-height: 60dvh;
      overflow-y: auto;
      font-size: 0.94rem;
    }
  }
</style>
