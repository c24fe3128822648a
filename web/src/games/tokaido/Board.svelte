<script lang="ts">
  import FinalScore from "../../shell/FinalScore.svelte";
  import { momentOf } from "../../shell/gesture.svelte";
  import { keepFocus } from "../../shell/keyboard.svelte";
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

  keepFocus(() => ({ moment: momentOf(frame), due: !!turn, spent: ".space, .card" }));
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
