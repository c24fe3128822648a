<!-- After a game: how the chances went, and one player's costliest decisions. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { Decision } from "../../api/generated/payloads";
  import { recoverWhenReconnected } from "../../api/reconnection.svelte";
  import MoveReasons from "../../table/hints/MoveReasons.svelte";
  import OnBack from "../../ui/OnBack.svelte";
  import SeatMark from "../../ui/SeatMark.svelte";
  import TopBar from "../../ui/TopBar.svelte";
  import DecisionViewer from "./DecisionViewer.svelte";
  import type { LoadedReview } from "./review.svelte";
  import WinChanceChart from "./WinChanceChart.svelte";

  let { table = "", ...loaded }: LoadedReview & { table?: string } = $props();

  const { guide, seating, review } = $derived(loaded);
  const say = $derived(guide.text.translator(seating.seats));
  const costliest = $derived(review.finished ? review.costliest : []);
  let opened = $state.raw<Decision>();

  $effect(() => {
    if (opened) scrollTo(0, 0);
  });

  recoverWhenReconnected(
    () => review.failure,
    () => review.run(),
  );

  onMount(() => {
    void review.run();
    return () => review.stop();
  });
</script>

{#if opened}
  <OnBack onback={() => (opened = undefined)} />
  <DecisionViewer {...loaded} decision={opened} onclose={() => (opened = undefined)} />
{:else}
  <TopBar title={say("title")}>
    <a class="button quiet" href={table ? `#/table/${table}` : "#/replay"}>{say("back")}</a>
  </TopBar>
  <main class="page">
    <header>
      <h1>{say("review")}</h1>
      <p class="soft">{say("review.about")}</p>
    </header>

    <section class="panel">
      <h2>{say("winning-chances")}</h2>
      <WinChanceChart
        points={review.chart}
        length={review.first.length}
        marks={costliest.map(({ at }) => at)}
        seat={review.seat}
        {say}
      />
      <nav class="row" aria-label={say("whose-review")}>
        {#each seating.seats, seat}
          <a class="button" href="#/review/{table}/{seat}" aria-current={seat === review.seat}>
            <SeatMark {seat} />{say("name", { seat })}
          </a>
        {/each}
      </nav>
    </section>

    <h2>{say("costliest", { seat: review.seat })}</h2>
    {#if review.failure}
      <p class="trouble" role="alert">
        {review.failure}
        <button class="link" onclick={() => review.run()}>{say("try-again")}</button>
      </p>
    {:else if !review.finished}
      <label class="row">
        {say("thinking")}
        <progress max={review.first.parts} value={review.parts.length}></progress>
      </label>
    {:else}
      <ol>
        {#each costliest as decision, number (decision.at)}
          <li class="panel">
            <h3>{"ABC"[number]} · {say("points-lost", { points: decision.loss })}</h3>
            <p>
              <span class="soft">{say("was-played")}</span><MoveReasons
                of={decision.played}
                {say}
              />
            </p>
            <p>
              <span class="soft">{say("was-better")}</span><MoveReasons
                of={decision.better}
                {say}
              />
            </p>
            <button class="button primary" onclick={() => (opened = decision)}>
              {say("see-on-board")}
            </button>
          </li>
        {:else}
          <li class="panel">{say("no-slips")}</li>
        {/each}
      </ol>
    {/if}
  </main>
{/if}

<style>
  main {
    gap: 0.8rem;
  }
  h2 {
    font-size: 1.2rem;
  }
  h3 {
    color: var(--red);
    font-size: 1rem;
  }
  [aria-current="true"] {
    border-color: var(--blue);
    box-shadow: 0 0 0 1px var(--blue);
  }
  progress {
    flex: 1;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: 0.6rem;
  }
  li {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
  }
  li .button {
    margin-top: auto;
  }
</style>
