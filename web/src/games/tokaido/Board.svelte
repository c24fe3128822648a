<script lang="ts">
  import { untrack } from "svelte";
  import FinalScore from "../../shell/FinalScore.svelte";
  import { regainFocus } from "../../shell/focus";
  import Layout from "../../shell/Layout.svelte";
  import Log from "../../shell/Log.svelte";
  import MoveList from "../../shell/MoveList.svelte";
  import type { BoardProps, GameEvent } from "../../shell/types";
  import { describe } from "./describe";
  import Dock from "./Dock.svelte";
  import EventLine from "./EventLine.svelte";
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
      // A space outlasts the move that chose it, and would hold the focus back from the next choice.
      if (turn) document.querySelector<HTMLElement>(".space:focus, .card:focus")?.blur();
      hasPlayed ||= !!turn;
      if (hasPlayed) regainFocus();
    });
  });
</script>

{#snippet line(event: GameEvent)}
  <EventLine {event} {view} {say} />
{/snippet}

<Layout>
  {#snippet board()}
    {#if ended}
      <FinalScore {frame} sources={view.players.map((player) => player.sources)} {say} />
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
