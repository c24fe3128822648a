<!-- What a purchase or a donation adds to, shown beside the choice. -->
<script lang="ts">
  import type { View } from "../../../api/generated/tokaido";
  import type { Translate } from "../../../i18n/messages.svelte";
  import SeatMark from "../../../ui/SeatMark.svelte";
  import Amount from "../pieces/Amount.svelte";
  import SouvenirSets from "../pieces/SouvenirSets.svelte";
  import { seatOf } from "../view";

  let { view, say }: { view: View; say: Translate } = $props();

  const legends = $derived(view.crossroads?.players.at(view.pawn)?.legends);
</script>

{#if view.step === "buy" && (view.players[view.pawn].sets.length || legends?.length)}
  <div class="row held">
    <span class="soft">{say("souvenir-sets")}</span>
    <SouvenirSets player={view.players[view.pawn]} {legends} {say} />
  </div>
{:else if view.step === "donate"}
  <div class="row held">
    <span class="soft">{say("given")}</span>
    {#each view.pawns as { donated }, pawn (pawn)}
      <span class="donor">
        <SeatMark seat={seatOf(view, pawn)} /><Amount coins={donated} {say} />
      </span>
    {/each}
  </div>
{/if}

<style>
  .held {
    gap: 0.1rem 0.6rem;
  }
  .donor {
    display: flex;
    gap: 0.15rem;
    align-items: center;
    font-size: 0.87rem;
  }
</style>
