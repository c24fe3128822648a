<!-- A button in the dock for one move. A first tap selects it, and a second makes it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import { aboutMove } from "../describe/referenceTopics";
  import type { BoardSelection } from "../gestures/selection.svelte";

  interface Props extends HTMLButtonAttributes {
    selection: BoardSelection;
    move: string;
    children: Snippet;
  }
  let { selection, move, children, class: kind, ...attributes }: Props = $props();

  const pressed = $derived(selection.turn?.selected === move);
  const intoSight = (chip: HTMLElement) =>
    chip.scrollIntoView({ block: "nearest", inline: "nearest" });
</script>

<button
  class={["button", kind, { taken: !selection.turn?.moves.includes(move) }]}
  data-move={move}
  data-about={aboutMove(move)}
  aria-pressed={pressed}
  {@attach pressed && intoSight}
  onclick={() => selection.pick(move)}
  {...attributes}
>
  {@render children()}
</button>

<style>
  .taken {
    border-style: dashed;
    background: var(--steam-unavailable-button);
    color: var(--soft);
  }
</style>
