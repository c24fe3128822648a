<!-- The auction's choices: the lowest few bids as buttons, and the rest in a list. -->
<script lang="ts">
  import type { ChoiceProps } from "../gestures/selection.svelte";
  import MoveButton from "./MoveButton.svelte";

  let { selection, turn, say }: ChoiceProps = $props();

  const QUICK = 3;
  const bids = $derived(selection.listed("bid"));
  const higher = $derived(bids.slice(QUICK));
</script>

{#each selection.among("drop", "pass") as move (move)}
  <MoveButton {selection} {move}>{say(`move-${move}`)}</MoveButton>
{/each}
{#each bids.slice(0, QUICK) as amount (amount)}
  <MoveButton {selection} move="bid {amount}" aria-label={say("move-bid", { amount })}>
    ${amount}
  </MoveButton>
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
    min-height: var(--tap);
    padding: 0 0.2rem;
    border-radius: 10px;
    background: var(--card);
    font-weight: 600;
  }
</style>
