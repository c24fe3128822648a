<script lang="ts">
  import { tick, untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import type { GameEvent } from "../../api/generated/payloads";
  import type { Preview, View } from "../../api/generated/viticulture";
  import BoardLayout from "../../board-kit/BoardLayout.svelte";
  import FinalScore from "../../board-kit/FinalScore.svelte";
  import EventLog from "../../board-kit/log/EventLog.svelte";
  import { getPlayback } from "../../board-kit/log/playback.svelte";
  import Recap from "../../board-kit/log/Recap.svelte";
  import { startOfLastMove } from "../../board-kit/log/turns";
  import MoveList from "../../board-kit/MoveList.svelte";
  import { bringIntoSight } from "../../board-kit/sight";
  import type { BoardProps } from "../../board-kit/types";
  import { arrows, keepFocus } from "../../ui/keyboard.svelte";
  import Hand from "./board/Hand.svelte";
  import HandButton from "./board/HandButton.svelte";
  import Seasons from "./board/Seasons.svelte";
  import WakeUpChart from "./board/WakeUpChart.svelte";
  import "./colours.css";
  import EventLine from "./describe/EventLine.svelte";
  import { cardsGained, estateOf, placesOf, seasonOf } from "./describe/events";
  import { describe } from "./describe/moves";
  import { soloLoss } from "./describe/outcome";
  import Dock from "./dock/Dock.svelte";
  import { Basket } from "./gestures/basket.svelte";
  import { isOnBoard, isPlacing } from "./gestures/placing";
  import Decks from "./panels/Decks.svelte";
  import Estate from "./panels/Estate.svelte";
  import Players from "./panels/Players.svelte";
  import PlayersSummary from "./panels/PlayersSummary.svelte";
  import "./pieces/shared.css";

  let props: BoardProps<View, Preview> = $props();
  const { frame, seating, say, viewer, log, latest, controls, focus, showRule } = $derived(props);

  const view = $derived(frame.view);
  const ended = $derived(view.step === "over");
  const seat = $derived(props.turn ? frame.actor : (viewer ?? Math.max(0, frame.actor)));
  const player = $derived(view.players[seat]);
  const basket = new Basket(() => ({ frame, player, turn: props.turn }));
  const turn = $derived(basket.busy ? null : props.turn);
  const inLesson = $derived(focus !== undefined);
  let root: HTMLElement;

  /** Most games give nobody a head start, and then the final score has no row for one. */
  const sources = $derived.by(() => {
    const all = view.players.map((each) => each.sources);
    return all.some(({ start }) => start) ? all : all.map(({ start, ...earned }) => earned);
  });

  /** Another player's estate, which stays in view until the screen changes hands. */
  let looking = $state.raw<{ from: number; at: number }>();
  const shown = $derived(looking?.from === seat ? looking.at : seat);

  function look(at: number) {
    looking = { from: seat, at };
  }

  async function goTo(at: number) {
    look(at);
    await tick();
    root.querySelector(".estate")?.scrollIntoView({ block: "center" });
  }

  const playback = getPlayback();
  const lookingBack = $derived(playback.shown !== null);
  const gained = $derived.by(() => {
    const own = props.ownLog;
    const recent = own?.slice(startOfLastMove(own, seat));
    return cardsGained(recent ?? playback.turns.flatMap(({ events }) => events), seat);
  });
  /** On a laptop the dock follows the board, and the hand follows the dock. */
  const wide = new MediaQuery("(min-width: 900px) and (min-height: 501px)");

  const found = (selectors: string[]) =>
    selectors.flatMap((each) => [...root.querySelectorAll(each)]);

  $effect.pre(() => {
    const at = lookingBack ? estateOf(latest) : undefined;
    if (at !== undefined) untrack(() => look(at));
  });

  // Moves are marked as they come. The page scrolls only to one that the player asks to see.
  $effect(() => {
    void shown;
    const parts = found(placesOf(latest));
    for (const part of parts) part.toggleAttribute("data-news", true);
    const sight = lookingBack ? requestAnimationFrame(() => bringIntoSight(parts)) : 0;
    return () => {
      cancelAnimationFrame(sight);
      for (const part of parts) part.removeAttribute("data-news");
    };
  });

  // Each decision brings back one's own estate and the place to tap. A lesson does its own scrolling.
  const decision = $derived(turn && !lookingBack ? basket.positionKey : null);
  $effect(() => {
    if (decision === null) return;
    looking = undefined;
    if (untrack(() => inLesson || !isOnBoard(view))) return;
    const sight = requestAnimationFrame(() => {
      scrollTo({ top: 0 });
      bringIntoSight(found(isPlacing(view) ? [".seasons .shown .actions", ".either"] : [".rows"]));
    });
    return () => cancelAnimationFrame(sight);
  });

  keepFocus(() => ({
    positionKey: basket.positionKey,
    due: turn !== null,
    spent: "[data-spot], .rows button",
    choices: [".dock .selected", ".dock .open", ".dock .tray button", ".open[tabindex='0']"],
  }));
</script>

{#snippet line(event: GameEvent)}
  <EventLine {event} {say} />
{/snippet}

<div class="tuscany" bind:this={root} {@attach arrows("[data-spot]:enabled")}>
  <BoardLayout>
    {#snippet board()}
      {#if ended}
        <div tabindex="-1" data-rest>
          <FinalScore
            {frame}
            {sources}
            {say}
            losses={view.solo && frame.places[0] > 1 ? [soloLoss(view, say)] : []}
            rival={view.solo ? { name: say("automa"), score: view.solo.automa_points } : undefined}
          />
        </div>
      {/if}
      <PlayersSummary {view} {seat} {say} onshow={goTo} />
      <WakeUpChart {view} {turn} {say} />
      <Seasons
        {view}
        {seat}
        {say}
        {showRule}
        recalled={lookingBack ? seasonOf(latest) : undefined}
        turn={isPlacing(view) ? turn : null}
      >
        {#snippet handButton()}<HandButton {player} {gained} {say} />{/snippet}
      </Seasons>
      {#if !wide.current}<Hand {player} {gained} {say} />{/if}
    {/snippet}

    {#snippet dock()}
      <Recap {line} />
      {#if turn}
        {#key basket.positionKey}
          <Dock
            {view}
            {turn}
            {seat}
            {basket}
            {inLesson}
            {log}
            {controls}
            {say}
            {showRule}
            options={seating.options}
          />
        {/key}
      {:else}
        {@render controls?.()}
      {/if}
    {/snippet}

    {#snippet side()}
      <Players {view} {shown} {say} actor={frame.actor} onshow={look} />
      {#key shown}<Estate {view} {say} seat={shown} />{/key}
      <EventLog {line} />
    {/snippet}

    {#snippet below()}
      {#if wide.current}<Hand {player} {gained} {say} />{/if}
      <Decks {view} {say} />
      {#if !controls}<MoveList {turn} describe={(move) => describe(move, view, say)} />{/if}
    {/snippet}
  </BoardLayout>
</div>
