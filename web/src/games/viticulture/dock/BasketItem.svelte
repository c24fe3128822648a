<!-- One of several things that are tapped into a basket, or out of it, before Confirm. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Basket } from "../gestures/basket.svelte";

  let { basket, index, children }: { basket: Basket; index: number; children: Snippet } = $props();

  const selected = $derived(basket.picks.includes(index));
</script>

<button
  class={{ open: basket.takes(index), selected }}
  data-item={basket.items[index]}
  aria-pressed={selected}
  onclick={() => basket.toggle(index)}
>
  {@render children()}
  {#if selected}<i aria-hidden="true">✓</i>{/if}
</button>

<style>
  button {
    position: relative;
    display: grid;
    min-width: var(--tap);
    min-height: var(--tap);
    border-radius: 9px;
    background: #fff;
    text-align: start;
  }
  button:not(.open) {
    outline: 1px dashed var(--viti-unavailable-border);
    background: var(--viti-unavailable);
  }
  i {
    position: absolute;
    top: -0.3rem;
    right: -0.4rem;
    width: 1.3rem;
    border-radius: 50%;
    background: var(--red);
    color: #fff;
    font: 700 0.85rem/1.3rem system-ui;
    text-align: center;
  }
</style>
