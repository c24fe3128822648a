<script lang="ts">
  import type { Preview, View } from "../../api/generated/age-of-steam";
  import type { GameEvent } from "../../api/generated/payloads";
  import BoardLayout from "../../board-kit/BoardLayout.svelte";
  import FinalScore from "../../board-kit/FinalScore.svelte";
  import EventLog from "../../board-kit/log/EventLog.svelte";
  import Recap from "../../board-kit/log/Recap.svelte";
  import Losses from "../../board-kit/Losses.svelte";
  import MoveList from "../../board-kit/MoveList.svelte";
  import type { BoardProps } from "../../board-kit/types";
  import HexMap from "./board/HexMap.svelte";
  import RoundHeader from "./board/RoundHeader.svelte";
  import "./colours.css";
  import EventLine from "./describe/EventLine.svelte";
  import { describe } from "./describe/moves";
  import { bankruptcies } from "./describe/warnings";
  import Dock from "./dock/Dock.svelte";
  import Inspection from "./dock/Inspection.svelte";
  import { BoardSelection } from "./gestures/selection.svelte";
  import GoodsDisplay from "./panels/GoodsDisplay.svelte";
  import Players from "./panels/Players.svelte";
  import Supply from "./panels/Supply.svelte";

  let props: BoardProps<View, Preview> = $props();
  const { frame, say, log, latest, controls, showRule } = $derived(props);

  const view = $derived(frame.view);
  const selection = new BoardSelection(() => props);
  const turn = $derived(selection.turn);
  const losses = $derived(
    view.players.some(({ bankrupt }) => bankrupt) ? bankruptcies(log, view, say) : [],
  );
</script>

{#snippet line(event: GameEvent)}
  <EventLine {event} {view} {say} />
{/snippet}

<div class="steam">
  <BoardLayout>
    {#snippet board()}
      {#if view.step === "over"}
        <FinalScore {frame} sources={view.players.map((player) => player.sources)} {losses} {say} />
      {/if}
      <section class="panel sheet">
        <RoundHeader {view} {say} />
        <HexMap {selection} actor={frame.actor} {latest} {say} focus={props.focus} />
      </section>
    {/snippet}

    {#snippet dock()}
      <Recap {line} />
      {#if !frame.over && !turn}
        <Losses losses={losses.filter(({ seat }) => seat === props.viewer)} />
      {/if}
      <Inspection {selection} {say} />
      {#if turn && !controls}
        <Dock
          {selection}
          {turn}
          actor={frame.actor}
          options={props.seating.options}
          {say}
          {showRule}
        />
      {:else}
        {@render controls?.()}
      {/if}
    {/snippet}

    {#snippet side()}
      <Players {frame} {say} />
      <section class="panel display" data-about="display" aria-label={say("goods-display")}>
        <h3>{say("goods-display")}</h3>
        <GoodsDisplay {view} {say} />
      </section>
      <EventLog {line} />
    {/snippet}

    {#snippet below()}
      <Supply {view} {say} />
      {#if !controls}
        <MoveList
          {turn}
          describe={(move) => describe(move, turn?.previews[move] ?? {}, view, say)}
        />
      {/if}
    {/snippet}
  </BoardLayout>
</div>

<style>
  .steam {
    display: contents;
  }
  .sheet {
    container-type: inline-size;
    padding: 0;
    overflow: hidden;
    border-color: var(--steam-outline);
  }
  /* On a laptop the whole map stays clear of a dock with choices, a forecast and a preview. */
  .sheet :global(.frame:not(.filling)) {
    height: max(20rem, 100dvh - 19rem);
  }
  /* These scroll or clip, so a lesson's outline goes inside what it marks. */
  .steam :global(:is(header, .turn, thead) [data-pointed]) {
    outline-width: 3px !important;
    outline-offset: -2px;
    animation: none;
  }
  .display {
    padding: 0.4rem 0.5rem 0.5rem;
  }
</style>
