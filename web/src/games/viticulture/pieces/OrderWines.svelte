<!-- The wines of an order, with a tick on each that its holder has. -->
<script lang="ts">
  import type { Card } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import Token from "./Token.svelte";

  let { card, say }: { card: Card; say: Translate } = $props();
</script>

<span class="tokens">
  {#each card.wines ?? [] as wine, number (number)}
    <span class="wanted">
      <Token token={wine} wine {say} />
      {#if card.fits?.[number]}<i>✓</i>{/if}
    </span>
  {/each}
</span>

<style>
  .tokens {
    display: flex;
    gap: 0.3rem;
    margin-bottom: 0.15rem;
  }
  .wanted {
    position: relative;
  }
  i {
    position: absolute;
    top: -0.1rem;
    right: -0.25rem;
    width: 1rem;
    border-radius: 50%;
    background: var(--viti-order-met);
    color: #fff;
    font: 700 0.7rem/1rem system-ui;
    text-align: center;
  }
</style>
