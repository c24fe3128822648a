<!-- A button in the dock for one move. A first tap selects it, and a second makes it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import { aboutMove } from "./about";
  import type { Hand } from "./hand.svelte";

  interface Props extends HTMLButtonAttributes {
    hand: Hand;
    move: string;
    children: Snippet;
  }
  let { hand, move, children, class: kind, ...attributes }: Props = $props();

  const pressed = $derived(hand.turn?.selected === move);
  const intoSight = (chip: HTMLElement) =>
    chip.scrollIntoView({ block: "nearest", inline: "nearest" });
</script>

<button
  class={["button", kind, { taken: !hand.turn?.moves.includes(move) }]}
  data-move={move}
  data-about={aboutMove(move)}
  aria-pressed={pressed}
  {@attach pressed && intoSight}
  onclick={() => hand.pick(move)}
  {...attributes}
>
  {@render children()}
</button>

<style>
  .taken {
    border-style: dashed;
    background: #efe8d6;
    color: var(--soft);
  }
</style>
