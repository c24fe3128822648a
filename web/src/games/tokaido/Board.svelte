<script lang="ts">
  import { tick } from "svelte";
  import type { GameEvent } from "../../api/generated/payloads";
  import type { Preview, View } from "../../api/generated/tokaido";
  import BoardLayout from "../../board-kit/BoardLayout.svelte";
  import FinalScore from "../../board-kit/FinalScore.svelte";
  import { positionKeyOf } from "../../board-kit/gesture.svelte";
  import EventLog from "../../board-kit/log/EventLog.svelte";
  import { getPlayback } from "../../board-kit/log/playback.svelte";
  import Recap from "../../board-kit/log/Recap.svelte";
  import MoveList from "../../board-kit/MoveList.svelte";
  import { scrollClear } from "../../board-kit/sight";
  import type { BoardProps } from "../../board-kit/types";
  import { keepFocus } from "../../ui/keyboard.svelte";
  import Road from "./board/Road.svelte";
  import "./colours.css";
  import Stacks from "./crossroads/Stacks.svelte";
  import EventLine from "./describe/EventLine.svelte";
  import { visitsOf } from "./describe/events";
  import { describe } from "./describe/moves";
  import Dock from "./dock/Dock.svelte";
  import Players from "./panels/Players.svelte";
  import Standings from "./panels/Standings.svelte";
  import "./pieces/souvenirKinds.css";
  import { isWalking } from "./view";

  let props: BoardProps<View, Preview> = $props();
  const { frame, seating, say, viewer, log, latest, turn, controls } = $derived(props);

  const view = $derived(frame.view);
  const ended = $derived(view.step === "over");
  /** A space that was tapped to learn what it does. It is shown until the next move. */
  let tapped = $state.raw<{ view: View; space: number | null }>();
  const playback = getPlayback();
  const inspected = $derived(
    tapped?.view === view && !playback.shown && !(isWalking(view) && turn?.selected)
      ? tapped.space
      : null,
  );

  const visits = $derived(visitsOf(latest, log));
  const recent = $derived(playback.turns.flatMap(({ events }) => events));

  // The road is at the top of the page. A lesson does its own scrolling.
  const dueOnRoad = $derived(!!turn && isWalking(view) && props.focus === undefined);
  $effect(() => {
    if (dueOnRoad && !playback.shown) requestAnimationFrame(() => scrollY && scrollTo({ top: 0 }));
  });
  $effect(() => {
    if (!playback.shown) return;
    void tick().then(() => {
      const mark = [...document.querySelectorAll("[data-visited]")].at(-1);
      if (mark) scrollClear(() => mark.getBoundingClientRect());
    });
  });

  keepFocus(() => ({
    positionKey: positionKeyOf(frame),
    due: !!turn,
    spent: ".space, .card, .amulet",
  }));
</script>

{#snippet line(event: GameEvent)}
  <EventLine {event} {view} {say} />
{/snippet}

<BoardLayout>
  {#snippet board()}
    {#if ended}
      <FinalScore {frame} sources={view.players.map((player) => player.sources)} {say} />
    {/if}
    <Road
      {view}
      {say}
      {visits}
      turn={isWalking(view) ? turn : null}
      oninspect={(space) => (tapped = { view, space })}
    />
  {/snippet}

  {#snippet dock()}
    <Recap {line} />
    <Dock {...props} {inspected} />
  {/snippet}

  {#snippet side()}
    {#if view.crossroads}
      <Stacks
        crossroads={view.crossroads}
        rolled={latest.some(({ key }) => key === "rolled")}
        {say}
      />
    {/if}
    <Players
      {view}
      {viewer}
      {recent}
      {say}
      due={!!turn}
      seats={seating.seats}
      actor={frame.actor}
    />
    <EventLog {line} />
  {/snippet}

  {#snippet below()}
    <Standings {view} {say} />
    {#if !controls}<MoveList {turn} describe={(move) => describe(move, view, say)} />{/if}
  {/snippet}
</BoardLayout>
