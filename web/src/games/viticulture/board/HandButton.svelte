<!-- Opens the hand over the board, where the screen has no room for both above the dock. -->
<script lang="ts">
  import type { Player } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import { handSize } from "../view";
  import HandCards from "./HandCards.svelte";

  let { player, gained, say }: { player: Player; gained: string[]; say: Translate } = $props();

  let opened = $state(false);
  const title = $derived(say("hand", { count: handSize(player) }));
</script>

<button class="pill" data-hand onclick={() => (opened = true)}>
  {title}
  {#if player.hand?.some(({ id }) => gained.includes(id))}<mark class="new">
      {say("new-card")}
    </mark>{/if}
</button>
{#if opened}
  <Dialog {title} onclose={() => (opened = false)}><HandCards {player} {gained} {say} /></Dialog>
{/if}
