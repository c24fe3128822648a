<script lang="ts">
  import { untrack } from "svelte";
  import FinalScore from "../../shell/FinalScore.svelte";
  import Layout from "../../shell/Layout.svelte";
  import Log from "../../shell/Log.svelte";
  import MoveList from "../../shell/MoveList.svelte";
  import type { BoardProps, GameEvent } from "../../shell/types";
  import { describe } from "./describe";
  import Dock from "./Dock.svelte";
  import EventLine from "./EventLine.svelte";
  import { focusBoard, focusChoices } from "./focus";
  import "./kinds.css";
  import Players from "./Players.svelte";
  import Road from "./Road.svelte";
  import Standings from "./Standings.svelte";
  import { isWalking, type Gain, type View } from "./view";

  let props: BoardProps<View, Gain> = $props();
  const { frame, seating, say, viewer, log, turn, controls, showRule } = $derived(props);

  const view = $derived(frame.view);
  const ended = $derived(view.step === "over");
  /** A space that was tapped to learn what it does. It is shown until the next move. */
  let tapped = $state.raw<{ view: View; space: number }>();
  const inspected = $derived(tapped?.view === view ? tapped.space : null);

  /** Changes with each decision, and not as a choice is selected. */
  const moment = $derived(`${log.length} ${view.step} ${!turn}`);
  let hasPlayed = false;
  $effect(() => {
    void moment;
    untrack(() => {
      if (turn) focusChoices();
      else if (hasPlayed) focusBoard(ended);
      hasPlayed ||= !!turn;
    });
  });
</script>

{#snippet line(event: GameEvent)}
  <EventLine {event} {view} {say} />
{/snippet}

<Layout>
  {#snippet board()}
    {#if ended}
      <div class="result" tabindex="-1">
        <FinalScore {frame} sources={view.players.map((player) => player.sources)} {say} />
      </div>
    {/if}
    <Road
      {view}
      {say}
      turn={isWalking(view) ? turn : null}
      oninspect={(space) => (tapped = { view, space })}
    />
  {/snippet}

  {#snippet dock()}
    <Dock {...props} {inspected} {line} />
  {/snippet}

  {#snippet side()}
    <Players {view} {viewer} {say} seats={seating.seats} actor={frame.actor} />
    <Log {log} {line} {showRule} />
  {/snippet}

  {#snippet below()}
    <Standings {view} {say} />
    {#if !controls}<MoveList {turn} describe={(move) => describe(move, view, say)} />{/if}
  {/snippet}
</Layout>

<style>
  .result {
    border-radius: 12px;
  }
</style>
