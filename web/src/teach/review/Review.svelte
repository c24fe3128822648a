<!-- After a game: why it came out as it did, and one player's costliest decisions. -->
<script lang="ts">
  import { onMount, tick } from "svelte";
  import type { Decision } from "../../api/generated/payloads";
  import { recoverWhenReconnected } from "../../api/reconnection.svelte";
  import OnBack from "../../ui/OnBack.svelte";
  import SeatMark from "../../ui/SeatMark.svelte";
  import TopBar from "../../ui/TopBar.svelte";
  import ComparedMove from "./ComparedMove.svelte";
  import DecisionViewer from "./DecisionViewer.svelte";
  import { Outcome, roundedLoss } from "./outcome";
  import type { LoadedReview } from "./review.svelte";
  import SourceGaps from "./SourceGaps.svelte";
  import WinChanceChart from "./WinChanceChart.svelte";

  let { table = "", ...loaded }: LoadedReview & { table?: string } = $props();

  const { guide, seating, review } = $derived(loaded);
  const say = $derived(guide.text.translator(seating.seats));
  const outcome = $derived(new Outcome(review.first.result, review.seat, say));
  const { chart, mistakes } = $derived(review);
  let opened = $state.raw<Decision>();

  function practise() {
    location.hash = `/practice/${seating.game}/${review.keep()}`;
  }

  /** How far down the review was when a decision was opened. */
  let scrolled = 0;

  async function open(decision: Decision) {
    [opened, scrolled] = [decision, scrollY];
    await tick();
    scrollTo(0, 0);
  }

  async function close() {
    opened = undefined;
    await tick();
    scrollTo(0, scrolled);
  }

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
  <OnBack onback={close} />
  <DecisionViewer {...loaded} decision={opened} onclose={close} />
{:else}
  <TopBar title={say("title")}>
    <a class="button quiet" href={table ? `#/table/${table}` : "#/replay"}>{say("back")}</a>
  </TopBar>
  <main class="page">
    <header>
      <h1>{say("review")}</h1>
      <p class="verdict">{outcome.verdict}</p>
    </header>
    {#if seating.seats.length > 1}
      <nav class="row" aria-label={say("whose-review")}>
        {#each seating.seats, seat}
          <a class="button" href="#/review/{table}/{seat}" aria-current={seat === review.seat}>
            <SeatMark {seat} />{say("name", { seat })}
          </a>
        {/each}
      </nav>
    {/if}

    <div class="account">
      <section class="panel">
        <h2>{say("review-sources")}</h2>
        <p>{outcome.sourceSentences.join(say("between-sentences"))}</p>
        <SourceGaps {outcome} {say} />
      </section>

      <section class="panel">
        <h2>{say("review-turn")}</h2>
        <p class="turned">{review.charted ? outcome.turnSentence(chart) : say("thinking")}</p>
        <h3>{say("winning-chances")}</h3>
        <WinChanceChart
          points={chart}
          length={review.first.length}
          result={outcome.result}
          turn={review.charted ? outcome.turn(chart) : null}
          marks={mistakes.map(({ at }) => at)}
          seat={review.seat}
          {say}
        />
      </section>
    </div>

    <h2>{say("costliest", { seat: review.seat })}</h2>
    {#if review.failure}
      <p class="trouble" role="alert">
        {review.failure}
        <button class="link" onclick={() => review.run()}>{say("try-again")}</button>
      </p>
    {:else if !review.charted}
      <label class="row">
        {say("thinking")}
        <progress max={review.first.parts} value={review.parts.length}></progress>
      </label>
    {:else if !review.finished}
      <label class="row">{say("review-checking")}<progress></progress></label>
    {:else}
      {const [judged, left] = $derived([review.count("judged"), review.count("not_chosen")])}
      <p class="remark">
        {outcome.remark(
          judged,
          mistakes.map(({ loss }) => loss),
        )}
        {#if judged && left}<span class="soft">
            {say("review-not-chosen", { count: left })}
          </span>{/if}
      </p>
      {#if mistakes.length}
        <p class="row">
          <button class="button primary" onclick={practise}>
            {say("review-practise", { count: mistakes.length })}
          </button>
          <span class="soft">
            {say(review.own ? "review-practise.kept" : "review-practise.about")}
          </span>
        </p>
      {/if}
    {/if}
    {#if mistakes.length}
      <ol>
        {#each mistakes as decision, number (decision.at)}
          {const round = $derived(outcome.roundAt(decision.at))}
          <li class="panel">
            <h3>
              {"ABC"[number]}
              {#if round}· {say(`review-${outcome.result.round_name}`, { round })}{/if}
              · {say("points-lost", { points: roundedLoss(decision.loss) })}
            </h3>
            {#each [["was-played", decision.played], ["was-better", decision.better]] as const as [name, option] (name)}
              <div>
                <span class="soft">{say(name)}</span><ComparedMove
                  label={name}
                  move={option}
                  {say}
                />
              </div>
            {/each}
            <button class="button" onclick={() => open(decision)}>
              {say("see-on-board")}
            </button>
          </li>
        {/each}
      </ol>
    {/if}
    <p class="soft">{say("review.about")}</p>
  </main>
{/if}

<style>
  main {
    gap: 0.8rem;
  }
  h2 {
    font-size: 1.2rem;
  }
  .verdict {
    font: 700 1.25rem/1.3 var(--serif);
    word-break: auto-phrase;
  }
  nav .button {
    padding: 0 0.5rem;
    font-size: 0.9rem;
  }
  .account {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: 0.6rem;
  }
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    align-content: start;
  }
  li h3 {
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
