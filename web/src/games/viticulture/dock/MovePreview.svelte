<!-- A selected move, or a basket of them, and what it costs or brings. -->
<script lang="ts">
  import type { View } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { describe, describeSeveral } from "../describe/moves";
  import { earnings, outcomeOf } from "../describe/outcome";
  import type { PlayerTurn } from "../view";

  let {
    moves,
    view,
    turn,
    say,
  }: { moves: string[]; view: View; turn: PlayerTurn; say: Translate } = $props();

  const [verb, action] = $derived(moves[0].split(" "));
  const outcome = $derived.by(() => {
    const more = ["discard", "give"].includes(verb) ? view.decision.left! - moves.length : 0;
    if (more > 0) return say("more-to-pick", { count: more });
    if (moves.length > 1) {
      return verb === "sell" ? say("outcome-earns", { lira: earnings(moves, turn) }) : "";
    }
    const told = outcomeOf(moves[0], turn, say);
    if (told || (verb !== "place" && verb !== "plan")) return told;
    const bonus = moves[0].includes(" bonus") ? [say("bonus-is", { bonus: action })] : [];
    return [say(`does-${action}`), ...bonus].join(" · ");
  });
</script>

<b>{moves.length > 1 ? describeSeveral(moves, say) : describe(moves[0], view, say)}</b>
<span class="soft">{outcome}</span>

<style>
  b,
  span {
    display: block;
    line-height: 1.25;
  }
</style>
