<!-- One's three fields, each to be tapped for a move. -->
<script lang="ts">
  import type { Words } from "../../shell/words.svelte";
  import FieldPlot from "./FieldPlot.svelte";
  import Option from "./Option.svelte";
  import type { Field, Move, Player } from "./view";

  interface Props {
    player: Player;
    turn: Move;
    moveFor(field: Field): string;
    /** What the move does, where the step allows more than one thing. */
    noteFor?(field: Field): string;
    say: Words;
  }
  let { player, turn, moveFor, noteFor, say }: Props = $props();
</script>

<div>
  {#each player.fields as field (field.capacity)}
    {const move = $derived(moveFor(field))}
    <Option {move} {turn} bare>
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
