<!-- A lesson on the real board, for one learner to play through. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { errorMessage } from "../../api/errors";
  import type { Step } from "../../api/generated/payloads";
  import { recoverWhenReconnected } from "../../api/reconnection.svelte";
  import type { LoadedGame } from "../../games/registry";
  import { say } from "../../i18n/messages.svelte";
  import GameScreen from "../../table/GameScreen.svelte";
  import { pushAddress } from "../../ui/back";
  import ErrorPage from "../../ui/ErrorPage.svelte";
  import type { Course } from "../course.svelte";
  import { highlight } from "../highlight";
  import { quizAddress } from "../quiz/quiz.svelte";
  import { playOn } from "./playOn";
  import { startAttempt, type StepAttempt } from "./stepAttempt.svelte";
  import StepCard from "./StepCard.svelte";

  interface Props {
    course: Course;
    game: LoadedGame;
    lesson: string;
    steps: Step[];
  }
  let { course, game, lesson, steps }: Props = $props();

  let attempt = $state.raw<StepAttempt>();
  let gameScreen = $state<GameScreen>();
  let failure = $state("");
  /** The step last asked for, which may still be on its way. */
  let wanted = 0;
  /** What to do about the failure once the signal is back. */
  let retry: () => unknown;

  /** The quiz that sent the learner here to read a step again, which moves no bookmark. */
  let sentBy = $state("");

  const listing = $derived(course.guide.lessons.find(({ id }) => id === lesson)!);
  const seating = $derived(attempt && course.seating(attempt.step));

  /** It is made anew after each move, since a task's next part may lie somewhere else. */
  const pointing = $derived(attempt?.page && !attempt.done && highlight(attempt.step.point));

  async function go(to: number, isNew = true) {
    const step = steps[to];
    if (!step) return;
    wanted = to;
    try {
      const next = await startAttempt(course.edition, lesson, step);
      if (wanted !== to) return;
      [attempt, failure] = [next, ""];
      const address = `#/lesson/${course.info.id}/${lesson}/${step.id}${sentBy && `/${sentBy}`}`;
      if (isNew) pushAddress(address);
      else history.replaceState(history.state, "", address);
      if (!sentBy) course.progress.mark(listing, step.id);
    } catch (error) {
      if (wanted === to) [failure, retry] = [errorMessage(error), () => go(to, isNew)];
    }
  }

  /** The table is being laid, which can take some seconds on the static site. */
  let laying = false;

  async function play() {
    if (laying) return;
    laying = true;
    try {
      await playOn(course, lesson, attempt!.step);
    } catch (error) {
      [failure, retry] = [errorMessage(error), () => (failure = "")];
      laying = false;
    }
  }

  /** Each step has an address, so Back goes to the step before. */
  function followAddress() {
    const [, page, id, name, step, quiz = ""] = location.hash.split("/");
    if (page !== "lesson" || id !== course.info.id || name !== lesson) return;
    sentBy = quiz;
    void go(
      Math.max(
        0,
        steps.findIndex((each) => each.id === step),
      ),
      false,
    );
  }

  recoverWhenReconnected(
    () => attempt && failure,
    () => retry(),
  );
  recoverWhenReconnected(
    () => attempt?.unsent,
    () => attempt?.forgetUnsent(),
  );

  onMount(() => {
    followAddress();
    return () => (wanted = -1);
  });
</script>

<svelte:window onhashchange={followAddress} />

<!-- The top bar tells "you" what to do only in a step that has controls to do it with. -->
{#if attempt && seating}
  {const { page, step, turn } = $derived(attempt)}
  {#key JSON.stringify([step.players, step.options])}
    <div {@attach pointing}>
      <GameScreen
        bind:this={gameScreen}
        {game}
        say={game.text.translator(seating.seats)}
        {seating}
        frame={page}
        viewer={0}
        you={turn || page.over ? 0 : undefined}
        log={page.log}
        latest={page.events ?? []}
        {turn}
        focus={step.focus}
      >
        {#snippet tools()}
          <a class="button quiet" href="#/learn/{seating.game}">{say("leave-lesson")}</a>
        {/snippet}
        {#snippet aside()}
          <StepCard
            guide={course.guide}
            {lesson}
            {steps}
            attempt={attempt!}
            {failure}
            hasQuestions={listing.questions.length > 0}
            {go}
            {play}
            showRule={(rule) => gameScreen?.showRule(rule)}
          >
            {#if sentBy}
              <a class="button" href={quizAddress(seating.game, sentBy)}>
                {say("back-to-questions")}
              </a>
            {:else if step === steps.at(-1) && listing.questions.length}
              <a class="button primary" href={quizAddress(seating.game, lesson)}>
                {say("to-questions", { count: listing.questions.length })}
              </a>
            {/if}
          </StepCard>
        {/snippet}
      </GameScreen>
    </div>
  {/key}
{:else if failure}
  <ErrorPage message={failure} />
{/if}
