<script lang="ts">
  import type { Player } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { handSize } from "../view";
  import HandCards from "./HandCards.svelte";

  let { player, gained, say }: { player: Player; gained: string[]; say: Translate } = $props();

  const title = $derived(say("hand", { count: handSize(player) }));
</script>

<section class="hand" data-about="hand" aria-label={title}>
  <h3>{title}</h3>
  <HandCards {player} {gained} {say} />
</section>

<style>
  h3 {
    margin-bottom: 0.15rem;
  }
</style>
