<!--
  Questions, each on a small position, about the rules that people get wrong. The answers come from
  the rules.
-->
<script lang="ts">
  import type { Question } from "../api/generated/payloads";
  import type { LoadedGame } from "../games/registry";
  import RuleNotes from "../reference/RuleNotes.svelte";
  import { settings } from "../storage/settings.svelte";
  import GameScreen from "../table/GameScreen.svelte";
  import OnBack from "../ui/OnBack.svelte";
  import Paragraphs from "../ui/Paragraphs.svelte";
  import type { Course } from "./course.svelte";
  import { highlight } from "./highlight";

  let { course, game, questions }: { course: Course; game: LoadedGame; questions: Question[] } =
    $props();

  let at = $state(0);
  let given = $state<unknown[]>([]);
  let gameScreen = $state<GameScreen>();

  const question = $derived(questions[at]);
  const key = $derived(`question-${question.id}`);
  const answered = $derived(at < given.length);
  const page = $derived(answered ? question.after : question.before);
  const seating = $derived(course.seating(question));
  const say = $derived(course.guide.text.translator(seating.seats));
  const rule = $derived(question.refusal?.rule ?? question.rules[0]);
  const right = $derived(given.filter((answer, n) => answer === questions[n].answer).length);

  function word(choice: unknown): string {
    if (course.guide.text.has(`${key}.choice`)) {
      return say(`${key}.choice`, { ...question.options, [question.name]: choice });
    }
    if (typeof choice === "boolean") return say(choice ? "answer-yes" : "answer-no");
    return question.name === "seat" ? say("name", { seat: choice }) : String(choice);
  }
</script>

{#snippet controls()}{/snippet}

{#each { length: at }, earlier}<OnBack onback={() => (at = earlier)} />{/each}

{#key at}
  <div {@attach highlight(question.point)}>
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
        <section data-question={question.id}>
          <h2>{say("quiz")} <span class="soft">{at + 1} / {questions.length}</span></h2>
          <Paragraphs text={say(key, question.options)} />
          <div class="row choices">
            {#each question.choices as choice, number (number)}
              {const correct = $derived(answered && choice === question.answer)}
              {const wrong = $derived(answered && !correct && choice === given[at])}
              <button
                class={["button", { correct, wrong }]}
                disabled={answered}
                onclick={() => given.push(choice)}
              >
                {correct ? "✓" : wrong ? "✕" : ""}
                {word(choice)}
              </button>
            {/each}
          </div>
          <div class="verdict" aria-live="polite">
            {#if answered}
              <p>
                <b>{say(given[at] === question.answer ? "answer-right" : "answer-wrong")}</b>
                {say(`${key}.why`, { ...question.options, answer: question.answer })}
              </p>
              {#if question.refusal}
                <p class="trouble">{question.refusal.message[settings.language]}</p>
              {/if}
              <RuleNotes guide={course.guide} rules={question.rules} options={question.options} />
              <p class="row ends">
                {#if rule}
                  <button class="link" onclick={() => gameScreen?.showRule(rule)}>
                    {say("see-rule", { id: rule })}
                  </button>
                {/if}
                {#if at < questions.length - 1}
                  <button class="button primary" onclick={() => at++}>{say("next")}</button>
                {:else}
                  <b>{say("quiz-score", { right, total: questions.length })}</b>
                  <button class="button" onclick={() => ([at, given] = [0, []])}>
                    {say("again")}
                  </button>
                  <a class="button primary" href="#/new/{seating.game}">{say("real-game")}</a>
                {/if}
              </p>
            {/if}
          </div>
        </section>
      {/snippet}
    </GameScreen>
  </div>
{/key}

<style>
  section,
  .verdict {
    display: grid;
    gap: 0.5rem;
  }
  h2 {
    font-size: 1.15rem;
  }
  .choices .button {
    flex: 1 1 auto;
  }
  .choices .correct {
    border-color: #3d7445;
    background: #dfeedb;
    opacity: 1;
  }
  .choices .wrong {
    border-color: var(--red);
    background: #fbe6df;
    opacity: 1;
  }
  .ends {
    justify-content: space-between;
  }
  @media (max-width: 899px) {
    section {
      max-height: 60dvh;
      overflow-y: auto;
      font-size: 0.94rem;
    }
  }
</style>
