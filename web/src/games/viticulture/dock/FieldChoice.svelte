<!-- One's three fields, each to be tapped for a move. -->
<script lang="ts">
  import type { Field, Player } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import FieldPlot from "../pieces/FieldPlot.svelte";
  import type { PlayerTurn } from "../view";
  import Option from "./Option.svelte";

  interface Props {
    player: Player;
    turn: PlayerTurn;
    moveFor(field: Field): string;
    /** What the move does, where the step allows more than one thing. */
    noteFor?(field: Field): string;
    /** A refusal leaves what was picked before. */
    keep?: boolean;
    say: Translate;
  }
  let { player, turn, moveFor, noteFor, keep, say }: Props = $props();
</script>

<div>
  {#each player.fields as field (field.capacity)}
    {const move = $derived(moveFor(field))}
    <Option {move} {turn} {keep} bare>
      <FieldPlot {field} {say} note={turn.moves.includes(move) ? noteFor?.(field) : undefined} />
    </Option>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 10rem));
    gap: 0.6rem;
  }
</style>
