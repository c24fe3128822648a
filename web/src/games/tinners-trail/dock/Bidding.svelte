<!-- The sum to open an auction with, or to raise to. -->
<script lang="ts">
  import type { Preview } from "../../../api/generated/tinners-trail";
  import type { Turn } from "../../../board-kit/types";
  import type { Translate } from "../../../i18n/messages.svelte";
  import Stepper from "../../../ui/Stepper.svelte";
  import type { Draft } from "../gestures/draft.svelte";

  let { draft, turn, say }: { draft: Draft; turn: Turn<Preview>; say: Translate } = $props();

  const { view } = $derived(draft);
  const bids = $derived(
    turn.moves.filter((move) => move.startsWith("bid ")).map((move) => +move.slice(4)),
  );
  const opening = $derived(turn.previews[turn.selected ?? ""]);
  const least = $derived(opening?.least ?? bids[0]);
  const most = $derived(opening?.most ?? bids[bids.length - 1]);
  const label = $derived(say(view.high_bidder === null ? "opening-bid" : "your-bid"));

  function bid(sum: number) {
    draft.bid = sum;
    if (view.step === "bid") draft.action = "bid";
    draft.select();
  }
</script>

<div class="row bidding" data-about="auction">
  {#if least !== undefined}
    <span class="soft">{label}</span>
    <Stepper
      {label}
      canLower={draft.bid > least}
      canRaise={draft.bid < most}
      onstep={(by) => bid(draft.bid + by)}
    >
      £{draft.bid}
    </Stepper>
    <input
      type="range"
      min={least}
      max={most}
      aria-label={label}
      aria-valuetext="£{draft.bid}"
      bind:value={() => draft.bid, bid}
    />
  {/if}
  {#if turn.moves.includes("drop")}
    {#if least !== undefined}
      <button
        class="button"
        aria-pressed={draft.action === "bid"}
        onclick={() => turn.pick(`bid ${draft.bid}`)}
      >
        {say("bid", { bid: draft.bid })}
      </button>
    {/if}
    <button class="button" aria-pressed={draft.action === "drop"} onclick={() => turn.pick("drop")}>
      {say("drop")}
    </button>
  {/if}
</div>

<style>
  div {
    gap: 0.4rem 0.8rem;
    justify-content: center;
  }
  input {
    flex: 1 1 5rem;
    min-width: 0;
    max-width: 18rem;
    min-height: 44px;
  }
</style>
