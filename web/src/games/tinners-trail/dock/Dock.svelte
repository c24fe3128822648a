<!-- The controls for the current decision. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Preview } from "../../../api/generated/tinners-trail";
  import ConfirmBar from "../../../board-kit/ConfirmBar.svelte";
  import type { Turn } from "../../../board-kit/types";
  import type { Translate } from "../../../i18n/messages.svelte";
  import type { Draft } from "../gestures/draft.svelte";
  import { ROUNDS } from "../view";
  import Actions from "./Actions.svelte";
  import AuctionStatus from "./AuctionStatus.svelte";
  import Bidding from "./Bidding.svelte";
  import DigAmounts from "./DigAmounts.svelte";
  import InvestmentPicker from "./InvestmentPicker.svelte";
  import MovePreview from "./MovePreview.svelte";
  import PumpPicker from "./PumpPicker.svelte";

  interface Props {
    draft: Draft;
    turn: Turn<Preview>;
    actor: number;
    /** What the actor's ore has just sold for. */
    sale: Snippet;
    say: Translate;
    showRule(rule: string): void;
  }
  let { draft, turn, actor, sale, say, showRule }: Props = $props();

  const { view } = $derived(draft);
  const refusal = $derived(
    draft.noWater
      ? { message: say(draft.noWater), rule: "TT-84" }
      : draft.inspected
        ? null
        : turn.refusal,
  );
  const hint = $derived.by(() => {
    const { money } = view.players[actor];
    if (view.step === "invest")
      return say(view.round < ROUNDS ? "hint-invest" : "hint-invest-last", { money });
    if (view.step === "pump") return say("hint-pumps");
    if (view.step !== "act") return say(`hint-${view.step}`);
    if (draft.action === "adit" && draft.areas.length) return say("hint-adit-other");
    return say(`hint-${draft.action ?? (view.last_action ? "last" : "act")}`);
  });
</script>

{#snippet preview(move: string)}
  <MovePreview {move} preview={turn.previews[move]} {draft} {actor} {say} />
{/snippet}

{#if view.step === "act"}
  <Actions {draft} {say} />
{:else if view.step === "invest"}
  {@render sale()}
  <InvestmentPicker {view} {turn} {say} />
{:else if view.step === "bid"}
  <AuctionStatus {view} {say} />
{/if}
{#if view.step === "bid" || (draft.action === "auction" && turn.selected)}
  <Bidding {draft} {turn} {say} />
{:else if draft.action === "dig" && turn.selected}
  <DigAmounts {draft} {say} />
{:else if draft.action === "pumps" || view.step === "pump"}
  <PumpPicker {draft} {turn} {say} />
{/if}
<ConfirmBar turn={{ ...turn, refusal }} {hint} {preview} {showRule} />
