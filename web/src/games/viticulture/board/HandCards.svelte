<!-- The cards of a hand. Those that are new since the player's last move come first, marked. -->
<script lang="ts">
  import type { Player } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import CardFace from "../pieces/CardFace.svelte";
  import { handSize } from "../view";

  let { player, gained, say }: { player: Player; gained: string[]; say: Translate } = $props();

  const held = $derived.by(() => {
    const hand = player.hand ?? [];
    const cards = hand.map((card, number) => {
      const copy = number - hand.findIndex(({ id }) => id === card.id);
      const fresh = copy < gained.filter((id) => id === card.id).length;
      return { key: `${card.id} ${copy}`, card, fresh };
    });
    return cards.toSorted((one, other) => +other.fresh - +one.fresh);
  });
</script>

{#if held.length}
  <div class="cards">
    {#each held as { key, card, fresh } (key)}<CardFace {card} {fresh} {say} />{/each}
  </div>
{:else}
  <p class="soft">{say(handSize(player) ? "hand-hidden" : "hand-empty")}</p>
{/if}
