<!-- Chooses a teaching page from the parts of the address. -->
<script lang="ts">
  import { backend } from "../api";
  import { errorMessage } from "../api/errors";
  import { editorOf } from "../games/ownData.svelte";
  import { loadGame } from "../games/registry";
  import ErrorPage from "../ui/ErrorPage.svelte";
  import PlayerAidPage from "./aid/PlayerAidPage.svelte";
  import { loadCourse } from "./course.svelte";
  import EditorPage from "./editor/EditorPage.svelte";
  import LearnPage from "./LearnPage.svelte";
  import LessonPage from "./lesson/LessonPage.svelte";
  import { TAUGHT } from "./quiz/quiz.svelte";
  import QuizPage from "./quiz/QuizPage.svelte";
  import PracticePage from "./practice/PracticePage.svelte";
  import ReviewPage from "./review/ReviewPage.svelte";
  import ScorePage from "./score/ScorePage.svelte";
  import ScriptRouter from "./script/ScriptRouter.svelte";

  let { path }: { path: string[] } = $props();
  const [page, subject, part] = $derived(path);
  /** Lessons and questions are played on the built-in board, and the editor starts from it. */
  const builtIn = $derived(["lesson", "quiz", "board"].includes(page));
  const loadEditor = $derived(editorOf(subject));

  /** Only lessons and questions show the board, which is fetched beside the course. */
  async function loadPage() {
    const showsBoard = page === "lesson" || page === "quiz";
    return Promise.all([loadCourse(subject, builtIn), showsBoard ? loadGame(subject) : null]);
  }
</script>

{#snippet errorPage(error: unknown)}
  <ErrorPage message={errorMessage(error)} />
{/snippet}

{#if page === "review"}
  <ReviewPage table={subject} seat={Number(part) || 0} />
{:else if page === "practice"}
  <PracticePage game={subject} set={part} />
{:else}
  {#await loadPage() then [course, game]}
    {#if page === "board" && loadEditor}
      {#await loadEditor() then Editor}
        <EditorPage {course} {Editor} />
      {:catch error}
        {@render errorPage(error)}
      {/await}
    {:else if page === "learn" || page === "board"}
      <LearnPage {course} />
    {:else if page === "aid"}
      <PlayerAidPage {course} handed={part} />
    {:else if page === "script" || page === "present"}
      <ScriptRouter {course} presenting={page === "present"} path={path.slice(2)} />
    {:else if page === "score"}
      {#await backend.scoreForms(subject) then forms}
        <ScorePage {course} {forms} {part} />
      {:catch error}
        {@render errorPage(error)}
      {/await}
    {:else if game && page === "quiz"}
      {#await course.quiz(part || TAUGHT) then quiz}
        <QuizPage {course} {game} {quiz} />
      {:catch error}
        {@render errorPage(error)}
      {/await}
    {:else if game}
      {#await course.steps(part) then steps}
        <LessonPage {course} {game} lesson={part} {steps} />
      {:catch error}
        {@render errorPage(error)}
      {/await}
    {/if}
  {:catch error}
    {@render errorPage(error)}
  {/await}
{/if}
