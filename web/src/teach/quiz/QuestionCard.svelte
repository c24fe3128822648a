<!-- One question with its choices, and then the verdict. -->
<script lang="ts">
  import type { Question } from "../../api/generated/payloads";
  import type { Translate } from "../../i18n/messages.svelte";
  import RuleNotes from "../../reference/RuleNotes.svelte";
  import { settings } from "../../storage/settings.svelte";
  import Paragraphs from "../../ui/Paragraphs.svelte";
  import type { Course } from "../course.svelte";
  import type { Quiz } from "./quiz.svelte";
  import StepLink from "./StepLink.svelte";

  interface Props {
    course: Course;
    quiz: Quiz;
    question: Question;
    say: Translate;
    next(): void;
    showRule(rule: string): void;
  }
  let { course, quiz, question, say, next, showRule }: Props = $props();

  const key = $derived(`question-${question.id}`);
  const answered = $derived(quiz.at < quiz.given.length);
  const given = $derived(quiz.given[quiz.at]);
  const rule = $derived(question.refusal?.rule ?? question.rules[0]);

  function word(choice: unknown): string {
    if (course.guide.text.has(`${key}.choice`)) {
      return say(`${key}.choice`, { ...question.options, [question.name]: choice });
    }
    if (typeof choice === "boolean") return say(choice ? "answer-yes" : "answer-no");
    return question.name === "seat" ? say("name", { seat: choice }) : String(choice);
  }
</script>

<section data-question={question.id}>
  <h2>{say("quiz")} <span class="soft">{quiz.at + 1} / {quiz.questions.length}</span></h2>
  <Paragraphs text={say(key, question.options)} />
  <div class="row choices">
    {#each question.choices as choice, number (number)}
      {const correct = $derived(answered && choice === question.answer)}
      {const wrong = $derived(answered && !correct && choice === given)}
      <button
        class={["button", { correct, wrong }]}
        disabled={answered}
        onclick={() => quiz.answer(choice)}
      >
        {correct ? "✓" : wrong ? "✕" : ""}
        {word(choice)}
      </button>
    {/each}
  </div>
  <div class="verdict" aria-live="polite">
    {#if answered}
      <p>
        <b>{say(given === question.answer ? "answer-right" : "answer-wrong")}</b>
        {say(`${key}.why`, { ...question.options, answer: question.answer })}
      </p>
      {#if question.refusal}
        <p class="trouble">{question.refusal.message[settings.language]}</p>
      {/if}
      <RuleNotes guide={course.guide} rules={question.rules} options={question.options} />
      {#if given !== question.answer}<StepLink {course} quiz={quiz.name} {question} />{/if}
      <p class="row ends">
        <button class="link" onclick={() => showRule(rule)}>{say("see-rule", { id: rule })}</button>
        <button class="button primary" onclick={next}>{say("next")}</button>
      </p>
    {/if}
  </div>
</section>

<style>
  section,
  .verdict {
    display: grid;
    gap: 0.5rem;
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
  .link {
    min-height: var(--tap);
  }
</style>
