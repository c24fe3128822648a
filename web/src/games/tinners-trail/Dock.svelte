<!-- The controls for the decision in hand. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Confirm from "../../shell/Confirm.svelte";
  import type { Turn } from "../../shell/types";
  import type { Words } from "../../shell/words.svelte";
  import Actions from "./Actions.svelte";
  import Bidding from "./Bidding.svelte";
  import Boxes from "./Boxes.svelte";
  import type { Draft } from "./draft.svelte";
  import Load from "./Load.svelte";
  import Lot from "./Lot.svelte";
  import Outcome from "./Outcome.svelte";
  import Stacks from "./Stacks.svelte";
  import { ROUNDS, type Preview } from "./view";

  interface Props {
    draft: Draft;
    turn: Turn<Preview>;
    actor: number;
    /** What the actor's ore has just sold for. */
    sale: Snippet;
    say: Words;
    showRule(rule: string): void;
  }
  let { draft, turn, actor, sale, say, showRule }: Props = $props();

  const { view } = $derived(draft);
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
  <Outcome {move} preview={turn.previews[move]} {draft} {say} />
{/snippet}

{#if view.step === "act"}
  <Actions {draft} {say} />
{:else if view.step === "invest"}
  {@render sale()}
  <Boxes {view} {turn} {say} />
{:else if view.step === "bid"}
  <Lot {view} {say} />
{/if}
{#if view.step === "bid" || (draft.action === "auction" && turn.selected)}
  <Bidding {draft} {turn} {say} />
{:else if draft.action === "dig" && turn.selected}
  <Load {draft} {say} />
{:else if draft.action === "pumps" || view.step === "pump"}
  <Stacks {draft} {turn} {say} />
{/if}
<Confirm {turn} {hint} {preview} {showRule} />
