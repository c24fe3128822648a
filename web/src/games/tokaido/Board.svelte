<script lang="ts">
  import Confirm from "../../shell/Confirm.svelte";
  import FinalScore from "../../shell/FinalScore.svelte";
  import Latest from "../../shell/Latest.svelte";
  import Layout from "../../shell/Layout.svelte";
  import Log from "../../shell/Log.svelte";
  import MoveList from "../../shell/MoveList.svelte";
  import type { BoardProps, GameEvent } from "../../shell/types";
  import Amount from "./Amount.svelte";
  import { art } from "./art";
  import { describe, placeName } from "./describe";
  import EventLine from "./EventLine.svelte";
  import "./kinds.css";
  import Players from "./Players.svelte";
  import Road from "./Road.svelte";
  import Sets from "./Sets.svelte";
  import Standings from "./Standings.svelte";
  import Tray from "./Tray.svelte";
  import { isWalking, type Gain, type View } from "./view";

  let props: BoardProps<View, Gain> = $props();
  const { frame, seating, say, viewer, log, latest, turn, controls, showRule } = $derived(props);

  const view = $derived(frame.view);
  const walking = $derived(isWalking(view));
  const ended = $derived(view.step === "over");
  /** A space that was tapped to learn what it does. It is shown until the next move. */
  let tapped = $state.raw<{ view: View; space: number }>();
  const inspected = $derived(tapped?.view === view ? tapped.space : null);
</script>

{#snippet line(event: GameEvent)}
  <EventLine {event} {view} {say} />
{/snippet}

{#snippet stop(space: number, title: string, effect: string, gain: Gain = {})}
  <div class="stop">
    <img src={art(`stop/${view.road[space].stop}`)} alt="" />
    <p><b>{title}</b> <Amount {...gain} change {say} /><br /><span class="soft">{effect}</span></p>
  </div>
{/snippet}

{#snippet preview(move: string)}
  {const gain = $derived(turn?.previews[move])}
  {#if walking}
    {const space = $derived(+move.split(" ")[1])}
    {const kind = $derived(view.road[space].stop)}
    {const effect = $derived(
      say(view.step === "go" ? `does-${kind}` : "neutral-does", { at: kind }),
    )}
    {@render stop(space, describe(move, view, say), effect, gain)}
  {:else}
    <b>{describe(move, view, say)}</b>
    <Amount {...gain} change {say} />
    {#if view.step === "buy" && seating.options.souvenir_scoring === "at_end" && gain?.points}
      <span class="soft">{say("scored-at-end")}</span>
    {/if}
  {/if}
{/snippet}

<Layout>
  {#snippet board()}
    {#if ended}
      <FinalScore {frame} sources={view.players.map((player) => player.sources)} {say} />
    {/if}
    <Road
      {view}
      {say}
      turn={walking ? turn : null}
      oninspect={(space) => (tapped = { view, space })}
    />
  {/snippet}

  {#snippet dock()}
    {#if inspected !== null}
      {@render stop(
        inspected,
        placeName(view, inspected, say),
        say(`does-${view.road[inspected].stop}`),
      )}
    {:else if !turn && !ended}
      <Latest {log} {latest} {line} />
    {/if}
    {#if turn || (controls && !frame.over)}
      {#if view.step === "buy" && view.players[view.pawn].sets.length}
        <div class="row held">
          <span class="soft">{say("souvenir-sets")}</span>
          <Sets player={view.players[view.pawn]} {say} />
        </div>
      {/if}
      {#key view.step}<Tray {view} {turn} {say} />{/key}
    {/if}
    {#if controls}
      {@render controls()}
    {:else if turn}
      {const hint = $derived(say(`hint-${view.step}`, { coins: view.players[frame.actor].coins }))}
      <Confirm {turn} {hint} {preview} {showRule} />
    {/if}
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
  .stop {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    line-height: 1.3;
  }
  .held {
    justify-content: center;
  }
  img {
    width: 2.8rem;
  }
</style>
