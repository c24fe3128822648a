<script lang="ts">
  import { tick } from "svelte";
  import type { GameEvent } from "../../api/generated/payloads";
  import type { Preview, View } from "../../api/generated/viticulture";
  import BoardLayout from "../../board-kit/BoardLayout.svelte";
  import FinalScore from "../../board-kit/FinalScore.svelte";
  import EventLog from "../../board-kit/log/EventLog.svelte";
  import Recap from "../../board-kit/log/Recap.svelte";
  import MoveList from "../../board-kit/MoveList.svelte";
  import type { BoardProps } from "../../board-kit/types";
  import { arrows, keepFocus } from "../../ui/keyboard.svelte";
  import Hand from "./board/Hand.svelte";
  import Seasons from "./board/Seasons.svelte";
  import WakeUpChart from "./board/WakeUpChart.svelte";
  import "./colours.css";
  import EventLine from "./describe/EventLine.svelte";
  import { describe } from "./describe/moves";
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

  // A lesson does its own scrolling.
  const dueOnBoard = $derived(turn !== null && isOnBoard(view) && !inLesson);
  $effect(() => {
    if (dueOnBoard) scrollTo({ top: 0 });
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
          <FinalScore {frame} {sources} {say} />
        </div>
      {/if}
      <PlayersSummary {view} {seat} {say} onshow={goTo} />
      <WakeUpChart {view} {turn} {say} />
      <Seasons {view} {seat} {say} turn={isPlacing(view) ? turn : null} />
      <Hand {player} {say} />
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
      <Decks {view} {say} />
      {#if !controls}<MoveList {turn} describe={(move) => describe(move, view, say)} />{/if}
    {/snippet}
  </BoardLayout>
</div>
