<!-- The auction's choices: the lowest few bids as buttons, and the rest in a list. -->
<script lang="ts">
  import Chip from "./Chip.svelte";
  import type { ChoiceProps } from "./hand.svelte";

  let { hand, turn, say }: ChoiceProps = $props();

  const QUICK = 4;
  const bids = $derived(hand.listed("bid"));
  const higher = $derived(bids.slice(QUICK));
</script>

{#each hand.among("drop", "pass") as move (move)}
  <Chip {hand} {move}>{say(`move-${move}`)}</Chip>
{/each}
{#each bids.slice(0, QUICK) as amount (amount)}
  <Chip {hand} move="bid {amount}" aria-label={say("move-bid", { amount })}>${amount}</Chip>
{/each}
{#if higher.length}
  <select
    aria-label={say("other-bid")}
    bind:value={
      () => higher.find((amount) => turn.selected === `bid ${amount}`) ?? "",
      (amount) => turn.select(`bid ${amount}`)
    }
  >
    <option value="" disabled>${higher[0]}+</option>
    {#each higher as amount (amount)}<option value={amount}>${amount}</option>{/each}
  </select>
{/if}

<style>
  select {
    padding: 0 0.2rem;
    border-radius: 10px;
    background: var(--card);
    font-weight: 600;
  }
</style>
