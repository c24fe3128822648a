<!-- A selected move, or a basket of them, and what it costs, brings or throws away. -->
<script lang="ts">
  import type { View } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { describe, describeSeveral } from "../describe/moves";
  import { outcomeOf, warningsOf } from "../describe/outcome";
  import type { PlayerTurn } from "../view";

  let {
    moves,
    view,
    turn,
    say,
  }: { moves: string[]; view: View; turn: PlayerTurn; say: Translate } = $props();
</script>

<b>{moves.length > 1 ? describeSeveral(moves, view, say) : describe(moves[0], view, say)}</b>
<span class="soft">{outcomeOf(moves, turn, say)}</span>
{#each warningsOf(moves[0], turn, say) as warning, number (number)}
  <p class="warning">{warning}</p>
{/each}

<style>
  b,
  span {
    display: block;
    line-height: 1.25;
  }
  p {
    padding-left: 0.4rem;
    border-left: 3px solid;
    font-weight: 600;
  }
</style>
