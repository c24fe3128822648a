<!-- The dock on one's own turn: the visitor at work, the things to choose among, and Confirm. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import type { GameEvent, Options } from "../../../api/generated/payloads";
  import type { View } from "../../../api/generated/viticulture";
  import ConfirmBar from "../../../board-kit/ConfirmBar.svelte";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { arrows } from "../../../ui/keyboard.svelte";
  import type { Basket } from "../gestures/basket.svelte";
  import { isOnBoard, isPlacing } from "../gestures/placing";
  import type { PlayerTurn } from "../view";
  import MovePreview from "./MovePreview.svelte";
  import PlacingTray from "./PlacingTray.svelte";
  import Tray from "./Tray.svelte";

  interface Props {
    view: View;
    turn: PlayerTurn;
    seat: number;
    basket: Basket;
    options: Options;
    inLesson: boolean;
    log: GameEvent[];
    controls?: Snippet;
    say: Translate;
    showRule(rule: string): void;
  }
  let { view, turn, seat, basket, options, inLesson, log, controls, say, showRule }: Props =
    $props();

  const visitor = $derived(view.in_play.findLast(({ deck }) => deck !== "order"));
  const visitorName = $derived.by(() => {
    const card = visitor?.id;
    const host = log.findLast(({ key, values }) => key === "plays" && values.card === card)?.values;
    return host && host.seat !== seat ? say("played-by", host) : card && say(`card-${card}`);
  });
  const visitorText = $derived.by(() => {
    const text = visitor ? say(`text-${visitor.id}`) : "";
    return view.decision.label === visitor?.id ? text.split("①")[0] : text; // The tray has the rest.
  });

  /** The seasons in which a step has a hint of its own. */
  const LATE: Record<string, string> = { place: "winter", discard: "year_end" };
  const hint = $derived.by(() => {
    if (basket.missing) return say("more-to-pick", { count: basket.missing });
    const { left } = view.decision;
    const late = LATE[view.step] === view.season ? `-${view.season}` : "";
    return say(`hint-${view.step}${late}`, { left, lira: view.players[seat].lira });
  });

  const confirm = () => basket.confirm();
  /** A basket is confirmed whole, so there is no Confirm while it lacks something. */
  const confirmed = $derived(
    basket.picks.length
      ? { ...turn, confirm, selected: basket.missing ? null : turn.selected }
      : turn,
  );

  // The table cannot make a move that only a secret hand forces, but it need take only one tap.
  let settled = false;
  $effect(() => {
    settled ||= inLesson || turn.selected !== null || turn.refusal !== null;
    if (settled) return;
    const [only, other] = turn.moves;
    untrack(() => (basket.items.length ? basket.fillIfForced() : other || turn.select(only)));
  });
</script>

{#snippet preview(move: string)}
  <MovePreview moves={basket.picks.length ? basket.moves : [move]} {view} {turn} {say} />
{/snippet}

{#if visitor}
  <p class={["visitor", visitor.deck]} data-about={visitor.id}>
    <b>{visitorName}</b>
    {visitorText}
  </p>
{/if}
{#if !isOnBoard(view)}
  <div class="tray" {@attach arrows()}><Tray {view} {turn} {seat} {basket} {options} {say} /></div>
{/if}
{#if controls}
  {@render controls()}
{:else}
  <div class={["decide", { wide: isPlacing(view), idle: !turn.selected && !turn.refusal }]}>
    {#if isPlacing(view)}<PlacingTray {view} {turn} {seat} {say} />{/if}
    <ConfirmBar turn={confirmed} {hint} {preview} {showRule} />
  </div>
{/if}

<style>
  .visitor {
    padding: 0.25rem 0.5rem;
    border-left: 4px solid var(--deck);
    border-radius: 5px;
    background: var(--tint);
    font-size: 0.85rem;
  }
  .visitor b {
    margin-right: 0.4em;
    color: var(--deck);
    font-family: var(--serif);
  }
  .tray {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    padding: 0.15rem 0;
  }
  .tray :global(button) {
    scroll-margin: 0.6rem 0 4.5rem;
  }
  .decide {
    position: sticky;
    bottom: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem 0.8rem;
    align-items: center;
    background: var(--card);
    box-shadow: 0 0.75rem 0 0.75rem var(--card); /* Hides a long tray as it scrolls beneath. */
  }
  .wide.idle {
    grid-template-columns: auto minmax(0, 1fr);
    font-size: 0.93rem;
  }
  @media (min-width: 1200px) {
    .wide {
      grid-template-columns: auto minmax(0, 1fr);
    }
  }
</style>
