<!-- One mistake on the real board, as its maker saw it, for them to choose again. -->
<script lang="ts">
  import GameScreen from "../../table/GameScreen.svelte";
  import Failure from "../../ui/Failure.svelte";
  import MovePair from "../review/MovePair.svelte";
  import { roundedLoss } from "../review/outcome";
  import type { LoadedAttempt } from "./attempt.svelte";
  import { formatDay } from "./dates";

  interface Props extends LoadedAttempt {
    number: number;
    count: number;
    /** The address of the page to leave for. */
    exit: string;
    onnext(): void;
    onremove(): void;
  }
  let { game, guide, seating, attempt, number, count, exit, onnext, onremove }: Props = $props();

  const say = $derived(guide.text.translator(seating.seats));
  const { position, exercise, turn, first, judgement } = $derived(attempt);

  const verdict = $derived.by(() => {
    if (!judgement) return "";
    const { shown, right, answer, behind } = judgement;
    if (shown) return say("practice-shown");
    if (right) return say(answer === exercise.best ? "practice-best" : "practice-as-good");
    const key = answer === exercise.played ? "practice-again" : "practice-worse";
    return say(key, { points: roundedLoss(behind) });
  });
</script>

<GameScreen
  {game}
  {say}
  {seating}
  frame={position}
  viewer={position.actor}
  you={position.actor}
  log={position.log}
  latest={[]}
  {turn}
>
  {#snippet tools()}
    <a class="button quiet" href={exit}>{say("practice-leave")}</a>
  {/snippet}
  {#snippet aside()}
    <section class="practice" aria-live="polite">
      {#if judgement && first}
        {const isBest = $derived(judgement.answer === exercise.best)}
        <h2 class={{ right: judgement.right && !judgement.shown }}>{verdict}</h2>
        {#await attempt.reasons then compared}
          <MovePair
            moves={[
              { label: isBest ? "was-better" : "practice-yours", move: compared!.answer },
              { label: isBest ? "practice-played" : "was-better", move: compared!.other },
            ]}
            selected={turn.selected}
            {say}
            onchoose={(move) => attempt.point(move)}
          />
        {:catch error}
          <Failure {error} retry={() => attempt.explain()} />
        {/await}
        <p class="foot">
          <span class="soft">
            {first.due
              ? say("practice-returns", { day: formatDay(first.due) })
              : say("practice-learnt")}
          </span>
          <button class="button quiet" onclick={onremove}>{say("practice-remove")}</button>
          <button class="button primary" onclick={onnext}>{say("next")}</button>
        </p>
      {:else}
        <h2>{say("practice-number", { number, count })}</h2>
        <p class="foot">
          <span>{say("practice-task")}</span>
          <button class="button" onclick={() => attempt.showAnswer()}>
            {say("practice-show")}
          </button>
        </p>
      {/if}
    </section>
  {/snippet}
</GameScreen>

<style>
  section {
    display: grid;
    gap: 0.3rem;
  }
  h2 {
    font-size: 1.05rem;
  }
  .right {
    color: #2c6436;
  }
  .foot {
    display: flex;
    gap: 0.4rem;
    align-items: center;
  }
  .foot span {
    flex: 1;
    line-height: 1.25;
  }
  .foot .button {
    flex: none;
  }
</style>
