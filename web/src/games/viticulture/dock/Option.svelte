<!-- Something to tap for a move. It glows if the move is listed, and otherwise asks why not. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { PlayerTurn } from "../view";

  interface Props {
    move: string;
    turn: PlayerTurn;
    /** The content draws its own frame. */
    bare?: boolean;
    about?: string;
    /** A refusal leaves what was picked before. */
    keep?: boolean;
    children: Snippet;
  }
  let { move, turn, bare = false, about, keep = false, children }: Props = $props();

  const selected = $derived(turn.selected === move);
  const listed = $derived(turn.moves.includes(move));
</script>

<button
  class={{ open: listed, closed: !listed, selected, framed: !bare }}
  data-move={move}
  data-about={about}
  tabindex={listed ? 0 : -1}
  aria-pressed={selected}
  onclick={() => (listed ? turn.pick(move) : turn.select(move, keep))}
>
  {@render children()}
</button>

<style>
  button {
    display: grid;
    min-width: var(--tap);
    min-height: var(--tap);
    border-radius: 9px;
    text-align: start;
  }
  .framed {
    display: flex;
    gap: 0.45rem;
    align-items: center;
    padding: 0.3rem 0.6rem;
    background: #fff;
    line-height: 1.25;
  }
  .closed {
    outline: 1px dashed var(--viti-unavailable-border);
    filter: saturate(0.35);
  }
  .closed.framed {
    background: var(--viti-unavailable);
    color: var(--soft);
  }
  .closed:focus-visible {
    outline: 3px solid var(--blue);
    filter: none;
  }
</style>
