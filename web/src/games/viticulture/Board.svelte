<script lang="ts">
  import Confirm from "../../shell/Confirm.svelte";
  import FinalScore from "../../shell/FinalScore.svelte";
  import Layout from "../../shell/Layout.svelte";
  import Log from "../../shell/Log.svelte";
  import MoveList from "../../shell/MoveList.svelte";
  import type { BoardProps, GameEvent } from "../../shell/types";
  import CardFace from "./CardFace.svelte";
  import Decks from "./Decks.svelte";
  import { describe, wineName } from "./describe";
  import "./estate.css";
  import Estate from "./Estate.svelte";
  import EventLine from "./EventLine.svelte";
  import Glance from "./Glance.svelte";
  import { isPlacing } from "./placing";
  import PlacingTray from "./PlacingTray.svelte";
  import Players from "./Players.svelte";
  import Seasons from "./Seasons.svelte";
  import Spring from "./Spring.svelte";
  import Tray from "./Tray.svelte";
  import type { Preview, View } from "./view";

  let props: BoardProps<View, Preview> = $props();
  const { frame, seating, say, viewer, log, latest, turn, controls, focus, showRule } =
    $derived(props);

  const LINES_IN_DOCK = 3;
  /** The events that say what a move costs or brings, beyond what its name says. */
  const OUTCOME = /^(earns|pays|scores|loses|residual|grape|grape-lost|makes|trains|last-year)$/;

  const view = $derived(frame.view);
  const ended = $derived(view.step === "over");
  const seat = $derived(turn ? frame.actor : (viewer ?? Math.max(0, frame.actor)));
  const player = $derived(view.players[seat]);
  const handSize = $derived(Object.values(player.cards).reduce((sum, count) => sum + count));
  const onBoard = $derived(isPlacing(view) || ["wake", "shift"].includes(view.step));
  const playing = $derived(view.in_play.findLast(({ deck }) => deck !== "order"));

  /** Another player's estate, which stays in view until the screen changes hands. */
  let looking = $state.raw<{ from: number; at: number }>();
  const shown = $derived(looking?.from === seat ? looking.at : seat);

  const hint = $derived.by(() => {
    const { left, wanted } = view.decision;
    const token = wanted && wineName(wanted, say);
    const late = view.step === "place" && view.season === "winter" ? "-winter" : "";
    return turn ? say(`hint-${view.step}${late}`, { left, token, lira: player.lira }) : "";
  });

  // A lesson does its own scrolling.
  const dueOnBoard = $derived(turn !== null && onBoard && focus === undefined);
  $effect(() => {
    if (dueOnBoard) scrollTo({ top: 0 });
  });
</script>

{#snippet line(event: GameEvent)}
  <EventLine {event} {say} />
{/snippet}

{#snippet preview(move: string)}
  {const [verb, action] = $derived(move.split(" "))}
  {const outcome = $derived(turn?.previews[move].events.filter(({ key }) => OUTCOME.test(key)))}
  <b>{describe(move, view, say)}</b>
  <span class="soft outcome">
    {#if outcome?.length}
      {outcome.map(({ key, values }) => say(`outcome-${key}`, values)).join(say("separator"))}
    {:else if verb === "place" || verb === "plan"}
      {say(`does-${action}`)}
      {#if move.includes(" bonus")}· {say("bonus-is", { bonus: action })}{/if}
    {/if}
  </span>
{/snippet}

<div class="tuscany">
  <Layout>
    {#snippet board()}
      {#if ended}
        <FinalScore {frame} sources={view.players.map(({ sources }) => sources)} {say} />
      {/if}
      <Glance {view} {seat} {say} />
      <Spring {view} {turn} {say} />
      <Seasons {view} {seat} {say} turn={isPlacing(view) ? turn : null} />
      <section class="hand" data-about="hand" aria-label={say("hand", { count: handSize })}>
        <h3>{say("hand", { count: handSize })}</h3>
        {#if player.hand?.length}
          <div class="cards">
            {#each player.hand as card, number (number)}<CardFace {card} {say} />{/each}
          </div>
        {:else}
          <p class="soft">{say(handSize ? "hand-hidden" : "hand-empty")}</p>
        {/if}
      </section>
    {/snippet}

    {#snippet dock()}
      {#if !turn && !ended}
        <div aria-live="polite">
          {#each (latest.length ? latest : log).slice(-LINES_IN_DOCK) as event, number (number)}
            {@render line(event)}
          {/each}
        </div>
      {/if}
      {#if turn && playing}
        <p class={["visitor", playing.deck]} data-about={playing.id}>
          <b>{say(`card-${playing.id}`)}</b>
          {say(`text-${playing.id}`)}
        </p>
      {/if}
      {#if turn && !onBoard}
        {#key view}<Tray {view} {turn} {seat} {say} options={seating.options} />{/key}
      {/if}
      {#if controls}
        {@render controls()}
      {:else if turn}
        <div class={["decide", { wide: isPlacing(view), idle: !turn.selected && !turn.refusal }]}>
          {#if isPlacing(view)}<PlacingTray {view} {turn} {seat} {say} />{/if}
          <Confirm {turn} {hint} {preview} {showRule} />
        </div>
      {/if}
    {/snippet}

    {#snippet side()}
      <Players
        {view}
        {shown}
        {say}
        actor={frame.actor}
        onshow={(at) => (looking = { from: seat, at })}
      />
      {#key shown}<Estate {view} {say} seat={shown} />{/key}
      <Log {log} {line} {showRule} />
    {/snippet}

    {#snippet below()}
      <Decks {view} {say} />
      {#if !controls}<MoveList {turn} describe={(move) => describe(move, view, say)} />{/if}
    {/snippet}
  </Layout>
</div>

<style>
  .hand h3 {
    margin-bottom: 0.15rem;
  }
  .outcome {
    display: block;
    line-height: 1.25;
  }
  .visitor {
    padding: 0.25rem 0.5rem;
    border-left: 4px solid var(--deck);
    border-radius: 5px;
    background: var(--tint);
    font-size: 0.85rem;
  }
  .decide {
    position: sticky;
    bottom: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem 0.8rem;
    align-items: center;
    background: var(--card);
  }
  .wide.idle {
    grid-template-columns: auto minmax(0, 1fr);
    font-size: 0.93rem;
  }
  @media (min-width: 1200px) {
    .wide {
      grid-template-columns: auto minmax(0, 1fr);
    }
  }
</style>
