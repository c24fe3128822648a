<script lang="ts">
  import type { Player } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import CardFace from "../pieces/CardFace.svelte";

  let { player, say }: { player: Player; say: Translate } = $props();

  const count = $derived(Object.values(player.cards).reduce((sum, cards) => sum + cards));
</script>

<section class="hand" data-about="hand" aria-label={say("hand", { count })}>
  <h3>{say("hand", { count })}</h3>
  {#if player.hand?.length}
    <div class="cards">
      {#each player.hand as card, number (number)}<CardFace {card} {say} />{/each}
    </div>
  {:else}
    <p class="soft">{say(count ? "hand-hidden" : "hand-empty")}</p>
  {/if}
</section>

<style>
  h3 {
    margin-bottom: 0.15rem;
  }
</style>
