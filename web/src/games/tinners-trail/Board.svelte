<script lang="ts">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import type { GameEvent } from "../../api/generated/payloads";
  import type { Preview, View } from "../../api/generated/tinners-trail";
  import BoardLayout from "../../board-kit/BoardLayout.svelte";
  import FinalScore from "../../board-kit/FinalScore.svelte";
  import { Gesture } from "../../board-kit/gesture.svelte";
  import EventLog from "../../board-kit/log/EventLog.svelte";
  import { getPlayback } from "../../board-kit/log/playback.svelte";
  import Recap from "../../board-kit/log/Recap.svelte";
  import MoveList from "../../board-kit/MoveList.svelte";
  import { bringIntoSight } from "../../board-kit/sight";
  import type { BoardProps } from "../../board-kit/types";
  import { keepFocus } from "../../ui/keyboard.svelte";
  import AreaMap from "./board/AreaMap.svelte";
  import "./colours.css";
  import EventLine from "./describe/EventLine.svelte";
  import { describe } from "./describe/moves";
  import AreaFacts from "./dock/AreaFacts.svelte";
  import Dock from "./dock/Dock.svelte";
  import { Draft } from "./gestures/draft.svelte";
  import Investments from "./panels/Investments.svelte";
  import Market from "./panels/Market.svelte";
  import Players from "./panels/Players.svelte";
  import TimeTrack from "./panels/TimeTrack.svelte";
  import { areasOf } from "./view";

  let props: BoardProps<View, Preview> = $props();
  const { frame, seating, say, log, latest, focus, controls, showRule } = $derived(props);
  const view = $derived(frame.view);

  const playback = getPlayback();
  const phone = new MediaQuery("(max-width: 899px), (max-height: 500px)");
  const short = new MediaQuery("max-height: 660px");
  const gesture = new Gesture(() => props);
  const turn = $derived(gesture.busy ? null : props.turn);
  const ours = $derived(turn !== null);
  const draft = $derived(ours ? new Draft(view, () => props.turn!) : null);
  const onMap = $derived(draft && !["bid", "invest"].includes(view.step) ? draft : null);

  const over = $derived(view.step === "over");

  const FIRST_CHOICE: Record<string, string> = {
    act: ".action[tabindex='0']",
    bid: ".bidding input",
    invest: ".box[tabindex='0']",
  };
  keepFocus(() => ({
    positionKey: gesture.positionKey,
    due: ours,
    spent: ".area, .controls *",
    choices: [FIRST_CHOICE[view.step] ?? ".area[tabindex='0']"],
  }));

  /** An area that was tapped to read about it. It is shown until the next move. */
  let tapped = $state.raw<{ view: View; id: string }>();
  const inspected = $derived(draft?.inspected ?? (tapped?.view === view ? tapped.id : null));
  const told = $derived(latest.filter(({ key }) => key !== "stocked" || playback.shown));
  const justPlayed = $derived(told.flatMap(areasOf).slice(-6));
  /** What happened off the map is marked in the panels. */
  const offMap = $derived(
    told.filter((event) => !areasOf(event).length && event.key !== "ordered"),
  );
  const seatsMarked = $derived(offMap.map(({ values }) => values.seat));
  const gesturing = $derived(view.step === "act" ? !!draft?.action : !!draft?.areas.length);

  /** On a phone, the map needs the recap's room while a move is being put together. */
  const crowded = $derived(
    (phone.current && (gesturing || !!inspected)) || (short.current && draft?.view.step === "bid"),
  );

  const showMap = () => bringIntoSight([...document.querySelectorAll("main .map .frame")]);
  // A step or a line of the log is brought into sight, and the decision again afterwards.
  let lookedBack = false;
  $effect(() => {
    const [shown, wasShown] = [playback.shown, lookedBack];
    lookedBack = !!shown;
    if (!shown && !wasShown) return;
    const waiting = requestAnimationFrame(() => {
      const panels = [".investments", ".market", ".players"].flatMap(
        (panel) => document.querySelector(`main ${panel} .tinners-latest`) ?? [],
      );
      if (shown && !justPlayed.length) bringIntoSight(panels);
      else showMap();
    });
    return () => cancelAnimationFrame(waiting);
  });

  const needsArea = $derived(draft?.onMap && view.step !== "invest" ? draft.action : null);
  $effect(() => {
    if (!needsArea || !phone.current || focus !== undefined) return;
    const waiting = requestAnimationFrame(showMap);
    return () => cancelAnimationFrame(waiting);
  });

  const sold = $derived(
    log
      .slice(log.findLastIndex(({ key }) => key === "round") + 1)
      .find(({ key, values }) => key === "sold" && values.seat === frame.actor),
  );

  const selected = $derived(turn?.selected);
  $effect(() => {
    if (draft && selected) untrack(() => selected === draft.moves[0] || follow(draft, selected));
  });

  function follow(draft: Draft, move: string) {
    draft.follow(move);
    if (!phone.current) {
      bringIntoSight([...document.querySelectorAll(`[data-holdings="${draft.areas[0]}"]`)]);
    } else if (draft.areas.length && focus === undefined) {
      // The dock grows with the preview in the next frame, and the map's room is known after that.
      requestAnimationFrame(() => requestAnimationFrame(showMap));
    }
  }

  // The lowest raise is ready to confirm, so that most bids take one tap.
  $effect(() => {
    if (draft?.view.step === "bid") untrack(() => selected || draft.select());
  });

  function confirm() {
    if (draft && draft.moves.length > 1) gesture.make(draft.moves);
    else turn?.confirm();
  }

  function ontap(id: string) {
    if (!onMap) tapped = { view, id };
    else if (onMap.tap(id)) confirm();
  }
</script>

{#snippet line(event: GameEvent)}
  <EventLine {event} {view} {say} />
{/snippet}

{#snippet sale()}
  {#if sold}{@render line(sold)}{/if}
{/snippet}

<BoardLayout>
  {#snippet board()}
    {#if over}
      <div data-rest tabindex="-1">
        <FinalScore {frame} sources={view.players.map((player) => player.sources)} {say} />
      </div>
    {/if}
    <AreaMap
      {view}
      {say}
      {ontap}
      draft={onMap}
      noted={playback.shown ? justPlayed : inspected ? [inspected] : gesturing ? [] : justPlayed}
      looking={!!(playback.shown || inspected)}
      ownBoard={seating.options.data === "own"}
    />
  {/snippet}

  {#snippet dock()}
    {#if playback.shown || !crowded}<Recap {line} />{/if}
    {#if inspected || controls || !over}
      <div class="controls" data-rest tabindex="-1">
        {#if inspected}
          <div><AreaFacts {view} id={inspected} {say} /></div>
        {/if}
        {#if controls}
          {@render controls()}
        {:else if turn && draft}
          <Dock {draft} turn={{ ...turn, confirm }} actor={frame.actor} {sale} {say} {showRule} />
        {/if}
      </div>
    {/if}
  {/snippet}

  {#snippet side()}
    <Players {view} actor={frame.actor} marked={seatsMarked} {say} />
    <TimeTrack {view} {say} />
    <Market {view} marked={offMap.map(({ values }) => values.ore)} {say} />
    <EventLog {line} />
  {/snippet}

  {#snippet below()}
    <Investments {view} {log} latest={offMap} {say} />
    {#if !controls}<MoveList {turn} describe={(move) => describe(move, view, say)} />{/if}
  {/snippet}
</BoardLayout>

<style>
  :global(.tinners-latest) {
    outline: 2px dashed var(--ink);
    outline-offset: -2px;
  }
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
  .controls :global(:is(.action, .box)) {
    position: relative;
    display: grid;
    align-content: center;
    border: 1px dashed var(--tinners-unavailable-button-border);
    border-radius: 8px;
    background: var(--tinners-unavailable-button);
    color: var(--soft);
    line-height: 1.25;
  }
  .controls :global(:is(.action, .box).open) {
    border: 1px solid var(--tinners-open-button-border);
    background: #fff;
    color: var(--ink);
  }
  .controls :global(:is(.action, .box, .row > .button)[aria-pressed="true"]) {
    border-color: var(--red);
    background: var(--tinners-selected-button);
    box-shadow: 0 0 0 2px var(--red);
  }
</style>
