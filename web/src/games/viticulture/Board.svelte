<script lang="ts">
  import { tick } from "svelte";
  import FinalScore from "../../shell/FinalScore.svelte";
  import { arrows, keepFocus } from "../../shell/keyboard.svelte";
  import Latest from "../../shell/Latest.svelte";
  import Layout from "../../shell/Layout.svelte";
  import Log from "../../shell/Log.svelte";
  import MoveList from "../../shell/MoveList.svelte";
  import type { BoardProps, GameEvent } from "../../shell/types";
  import { Basket } from "./basket.svelte";
  import Decision from "./Decision.svelte";
  import Decks from "./Decks.svelte";
  import { describe } from "./describe";
  import "./estate.css";
  import Estate from "./Estate.svelte";
  import EventLine from "./EventLine.svelte";
  import Glance from "./Glance.svelte";
  import Hand from "./Hand.svelte";
  import { isOnBoard, isPlacing } from "./placing";
  import Players from "./Players.svelte";
  import Seasons from "./Seasons.svelte";
  import Spring from "./Spring.svelte";
  import type { Preview, View } from "./view";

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
    moment: basket.moment,
    due: turn !== null,
    spent: "[data-spot], .rows button",
    choices: [".dock .selected", ".dock .open", ".dock .tray button", ".open[tabindex='0']"],
  }));
</script>

{#snippet line(event: GameEvent)}
  <EventLine {event} {say} />
{/snippet}

<div class="tuscany" bind:this={root} {@attach arrows("[data-spot]:enabled")}>
  <Layout>
    {#snippet board()}
      {#if ended}
        <div tabindex="-1" data-rest>
          <FinalScore {frame} {sources} {say} />
        </div>
      {/if}
      <Glance {view} {seat} {say} onshow={goTo} />
      <Spring {view} {turn} {say} />
      <Seasons {view} {seat} {say} turn={isPlacing(view) ? turn : null} />
      <Hand {player} {say} />
    {/snippet}

    {#snippet dock()}
      {#if turn}
        {#key basket.moment}
          <Decision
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
        {#if !ended}<div tabindex="-1" data-rest><Latest {log} {latest} {line} /></div>{/if}
        {@render controls?.()}
      {/if}
    {/snippet}

    {#snippet side()}
      <Players {view} {shown} {say} actor={frame.actor} onshow={look} />
      {#key shown}<Estate {view} {say} seat={shown} />{/key}
      <Log {log} {line} {showRule} />
    {/snippet}

    {#snippet below()}
      <Decks {view} {say} />
      {#if !controls}<MoveList {turn} describe={(move) => describe(move, view, say)} />{/if}
    {/snippet}
  </Layout>
</div>
