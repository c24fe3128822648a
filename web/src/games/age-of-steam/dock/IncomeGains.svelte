<!-- Who earns what from a delivery. -->
<script lang="ts">
  import type { Translate } from "../../../i18n/messages.svelte";
  import SeatMark from "../../../ui/SeatMark.svelte";

  let { gains, say }: { gains: number[]; say: Translate } = $props();
</script>

{#each gains as gain, seat (seat)}
  {#if gain}<span><SeatMark {seat} />+{gain}</span>{/if}
{/each}
{#if !gains.some(Boolean)}<span>{say("earns-nothing")}</span>{/if}

<style>
  span {
    display: inline-flex;
    gap: 0.15rem;
    align-items: center;
    margin-left: 0.2rem;
    font-weight: 700;
    vertical-align: middle;
  }
</style>
