<script lang="ts">
  import { untrack } from "svelte";
  import FinalScore from "../../shell/FinalScore.svelte";
  import { Gesture } from "../../shell/gesture.svelte";
  import { keepFocus } from "../../shell/keyboard.svelte";
  import Latest from "../../shell/Latest.svelte";
  import Layout from "../../shell/Layout.svelte";
  import Log from "../../shell/Log.svelte";
  import MoveList from "../../shell/MoveList.svelte";
  import type { BoardProps, GameEvent } from "../../shell/types";
  import AreaFacts from "./AreaFacts.svelte";
  import { describe } from "./describe";
  import Dock from "./Dock.svelte";
  import { Draft } from "./draft.svelte";
  import EventLine from "./EventLine.svelte";
  import Investments from "./Investments.svelte";
  import Map from "./Map.svelte";
  import Market from "./Market.svelte";
  import Players from "./Players.svelte";
  import TimeTrack from "./TimeTrack.svelte";
  import type { Preview, View } from "./view";

  let props: BoardProps<View, Preview> = $props();
  const { frame, seating, say, log, latest, controls, showRule } = $derived(props);
  const view = $derived(frame.view);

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
    moment: gesture.moment,
    due: ours,
    spent: ".area, .controls *",
    choices: [FIRST_CHOICE[view.step] ?? ".area[tabindex='0']"],
  }));

  /** An area that was tapped to read about it. It is shown until the next move. */
  let tapped = $state.raw<{ view: View; id: string }>();
  const inspected = $derived(tapped?.view === view ? tapped.id : null);
  const justPlayed = $derived(
    (
      latest.flatMap((event) =>
        event.key === "stocked" ? [] : (event.values.area ?? []),
      ) as string[]
    ).slice(-6),
  );

  const sold = $derived(
    log
      .slice(log.findLastIndex(({ key }) => key === "round") + 1)
      .find(({ key, values }) => key === "sold" && values.seat === frame.actor),
  );

  const selected = $derived(turn?.selected);
  $effect(() => {
    if (draft && selected) untrack(() => selected === draft.moves[0] || follow(draft, selected));
  });

  /** On a phone, a hint above the map and the dock below it leave only its middle in sight. */
  function follow(draft: Draft, move: string) {
    draft.follow(move);
    const block = matchMedia("(max-width: 899px)").matches ? "center" : "nearest";
    document.querySelector(`[data-holdings="${draft.areas[0]}"]`)?.scrollIntoView({ block });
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

<Layout>
  {#snippet board()}
    {#if over}
      <div data-rest tabindex="-1">
        <FinalScore {frame} sources={view.players.map((player) => player.sources)} {say} />
      </div>
    {/if}
    <Map
      {view}
      {say}
      {ontap}
      draft={onMap}
      noted={inspected ? [inspected] : onMap?.action ? [] : justPlayed}
      ownBoard={seating.options.data === "own"}
    />
  {/snippet}

  {#snippet dock()}
    {#if inspected || controls || !over}
      <div class="controls" data-rest tabindex="-1">
        {#if inspected}
          <div><AreaFacts {view} id={inspected} {say} /></div>
        {:else if !turn && !over}
          <Latest {log} {latest} {line} />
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
    <Players {view} actor={frame.actor} {say} />
    <TimeTrack {view} {say} />
    <Market {view} {say} />
    <Log {log} {line} {showRule} />
  {/snippet}

  {#snippet below()}
    <Investments {view} {say} />
    {#if !controls}<MoveList {turn} describe={(move) => describe(move, view, say)} />{/if}
  {/snippet}
</Layout>

<style>
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
  .controls :global(:is(.action, .box)) {
    position: relative;
    display: grid;
    align-content: center;
    border: 1px dashed #a99c7e;
    border-radius: 8px;
    background: #f1ebdc;
    color: var(--soft);
    line-height: 1.25;
  }
  .controls :global(:is(.action, .box).open) {
    border: 1px solid #b9830f;
    background: #fff;
    color: var(--ink);
  }
  .controls :global(:is(.action, .box, .row > .button)[aria-pressed="true"]) {
    border-color: var(--red);
    background: #fdeee6;
    box-shadow: 0 0 0 2px var(--red);
  }
</style>
