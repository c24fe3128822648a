<!-- A game's lessons, grouped by whom they are for, each with how far it has come. -->
<script lang="ts">
  import type { LessonListing } from "../../api/generated/payloads";
  import type { Course } from "../course.svelte";
  import { quizAddress } from "../quiz/quiz.svelte";
  import { lessonsInOrder } from "./order";

  let { course }: { course: Course } = $props();

  const GROUPS: Record<string, LessonListing["kind"][]> = {
    newcomers: ["first"],
    players: ["refresher", "strategy"],
    variants: ["variant"],
  };

  const say = $derived(course.guide.text.translator());
  const { progress } = $derived(course);
  const game = $derived(course.info.id);
  const lessons = $derived(lessonsInOrder(course));
  const ofKinds = (kinds: string[]) =>
    kinds.flatMap((kind) => lessons.filter((lesson) => lesson.kind === kind));
</script>

{#snippet heading(lesson: LessonListing)}
  {const { id, minutes } = $derived(lesson)}
  <h4>
    {say(`lesson-${id}`)} <span class="soft">{say("minutes", { minutes })}</span>
    {#if progress.isFinished(lesson)}<span class="finished">✓ {say("lesson-finished")}</span>{/if}
  </h4>
{/snippet}

{#snippet quiz({ id, questions }: LessonListing, primary: boolean)}
  {const { answered, right } = $derived(progress.tally(questions))}
  <a class={["button", { primary: primary && !answered }]} href={quizAddress(game, id)}>
    {say("quiz")}
    {#if answered}
      <span class="soft">{say("quiz-score", { right, total: questions.length })}</span>
    {/if}
  </a>
{/snippet}

{#each Object.entries(GROUPS) as [group, kinds] (group)}
  {#if ofKinds(kinds).length}
    <h3>{say(`lessons-for-${group}`)}</h3>
    <ul>
      {#each ofKinds(kinds) as lesson (lesson.id)}
        {const start = $derived(`#/lesson/${game}/${lesson.id}`)}
        {const finished = $derived(progress.isFinished(lesson))}
        {const bookmark = $derived(progress.bookmark(lesson))}
        {#if lesson.kind === "first"}
          <li class="panel first" data-lesson={lesson.id}>
            {@render heading(lesson)}
            <p>{say(`lesson-${lesson.id}.about`)}</p>
            <p class="row">
              {#if bookmark}
                <a class="button primary" href="{start}/{bookmark}">{say("resume")}</a>
              {/if}
              <a class={["button", { primary: !bookmark && !finished }]} href={start}>
                {say(bookmark || finished ? "restart" : "begin")}
              </a>
              {#if lesson.questions.length}{@render quiz(lesson, finished && !bookmark)}{/if}
            </p>
          </li>
        {:else}
          <li class="panel" data-lesson={lesson.id}>
            <a class="whole" href={bookmark ? `${start}/${bookmark}` : start}>
              {@render heading(lesson)}
              <span class="soft">{say(`lesson-${lesson.id}.about`)}</span>
              {#if bookmark}<span class="link">{say("lesson-begun")}</span>{/if}
            </a>
            {#if finished && lesson.questions.length}<p>{@render quiz(lesson, false)}</p>{/if}
          </li>
        {/if}
      {/each}
    </ul>
  {/if}
{/each}

<style>
  h3 {
    margin-bottom: -0.4rem;
    font-size: 0.9rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: 0.6rem;
  }
  li {
    display: grid;
    grid-template-rows: 1fr;
    gap: 0.6rem;
  }
  .first {
    grid-template-rows: auto 1fr;
    padding: 1rem;
    box-shadow: var(--shadow);
  }
  .button {
    padding: 0 0.7rem;
  }
  h4 {
    margin: 0;
    font-size: 1rem;
  }
  .first h4 {
    font: 700 1.25rem/1.3 var(--serif);
  }
  h4 span,
  .button span {
    font-weight: 400;
    white-space: nowrap;
  }
  h4 .finished {
    display: inline-block;
    padding: 0 0.5rem;
    border-radius: 1rem;
    background: #dfeedb;
    color: #24502b;
    font-size: 0.8rem;
    font-weight: 600;
    line-height: 1.7;
    vertical-align: 0.1em;
  }
  .whole {
    display: grid;
    align-content: start;
    margin: -0.75rem;
    padding: 0.75rem;
    border-radius: 12px;
    text-decoration: none;
  }
  .whole + p {
    position: relative;
  }
  .link {
    font-size: 0.87rem;
  }
</style>
