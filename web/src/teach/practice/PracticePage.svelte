<!-- Goes through the mistakes that are due, or those of one reviewed game. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { say } from "../../i18n/messages.svelte";
  import Failure from "../../ui/Failure.svelte";
  import TopBar from "../../ui/TopBar.svelte";
  import { loadAttempt } from "./attempt.svelte";
  import { formatDay } from "./dates";
  import { dueExercises, exercises, firstDue, forget } from "./mistakes";
  import PracticeBoard from "./PracticeBoard.svelte";
  import { beginSitting, positionsOf, storedSitting, storeSitting } from "./sitting";

  /** `set` is the name of one reviewed game's mistakes. With none, the due ones are asked. */
  let { game, set }: { game?: string; set?: string } = $props();

  const chosen = () =>
    set ? exercises(game).filter((each) => each.set === set) : dueExercises(Date.now(), game);

  let sitting = $state.raw(untrack(() => storedSitting() ?? beginSitting(chosen())));
  const positions = $derived(positionsOf(sitting));
  let tries = $state(0);
  const exercise = $derived(positions[sitting.passed]?.exercise);
  const exit = $derived(game ? `#/learn/${game}` : "#/");

  $effect(() => storeSitting(sitting));

  function next() {
    sitting = { ...sitting, passed: sitting.passed + 1 };
    scrollTo(0, 0);
  }

  function remove() {
    if (!confirm(say("practice-remove.sure"))) return;
    forget(exercise);
    sitting = { ...sitting }; // Its positions are read again.
  }
</script>

{#if exercise}
  {#key `${exercise.set} ${exercise.at} ${tries}`}
    {#await loadAttempt(exercise)}
      <TopBar title={say("practice")} />
      <main class="page"><p class="loading">{say("practice-loading")}</p></main>
    {:then loaded}
      <PracticeBoard
        {...loaded}
        number={sitting.passed + 1}
        count={positions.length}
        {exit}
        onnext={next}
        onremove={remove}
      />
    {:catch error}
      <TopBar title={say("practice")} />
      <main class="page">
        <h1>{say("cannot-show")}</h1>
        <Failure {error} retry={() => tries++} />
        <p class="row">
          <button class="button" onclick={() => tries++}>{say("try-again")}</button>
          <button class="button" onclick={remove}>{say("practice-remove")}</button>
          <a class="button" href={exit}>{say("practice-leave")}</a>
        </p>
      </main>
    {/await}
  {/key}
{:else}
  {const kept = $derived(exercises(game))}
  {const due = $derived(dueExercises(Date.now(), game))}
  {const soonest = $derived(firstDue(kept))}
  <TopBar title={say("practice")} />
  <main class="page">
    <h1>{say("practice")}</h1>
    <section class="panel">
      {#if positions.length}
        {const right = $derived(positions.filter((each) => each.right).length)}
        <h2>
          {say("practice-score", { right, count: positions.length })}
        </h2>
      {/if}
      <p>
        {#if due.length}
          {say("practice-due", { count: due.length })}
        {:else if soonest}
          {say("practice-next", { day: formatDay(soonest) })}
        {:else}
          {say(kept.length ? "practice-all-learnt" : "practice-none")}
        {/if}
      </p>
      <p class="row">
        {#if due.length}
          <button class="button" onclick={() => (sitting = beginSitting(due))}>
            {say("practice-go-on")}
          </button>
        {:else if kept.length}
          <button class="button" onclick={() => (sitting = beginSitting(kept))}>
            {say("practice-all", { count: kept.length })}
          </button>
        {/if}
        <a class="button primary" href={exit}>{say("practice-leave")}</a>
      </p>
    </section>
    <p class="soft">{say("practice.about")}</p>
  </main>
{/if}

<style>
  main {
    max-width: 40rem;
    gap: 0.8rem;
  }
  /* The static site says above this how far its rules have loaded. */
  .loading {
    margin-top: 3rem;
    text-align: center;
  }
  section {
    display: grid;
    gap: 0.6rem;
  }
  h2 {
    font-size: 1.25rem;
  }
</style>
