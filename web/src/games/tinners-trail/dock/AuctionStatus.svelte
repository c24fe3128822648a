<!-- The auction under way: what is for sale, and how each player stands. -->
<script lang="ts">
  import type { View } from "../../../api/generated/tinners-trail";
  import type { Translate } from "../../../i18n/messages.svelte";
  import SeatMark from "../../../ui/SeatMark.svelte";
  import AreaFacts from "./AreaFacts.svelte";

  let { view, say }: { view: View; say: Translate } = $props();
</script>

<div class="row lot" data-about="auction">
  {#if view.high_bidder !== null}
    <b>{say("high-bid", { bid: view.high_bid, seat: view.high_bidder })}</b>
  {/if}
  <AreaFacts {view} id={view.area!} brief {say} />
  <p class="row soft">
    {say("bidders")}
    {#each view.players as { bidding, money }, seat (seat)}
      {#if bidding}<span><SeatMark {seat} /> £{money}</span>{/if}
    {/each}
  </p>
</div>

<style>
  .lot {
    gap: 0.15rem 1rem;
    justify-content: center;
    text-align: center;
  }
</style>
