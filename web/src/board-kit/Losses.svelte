<!-- Why players have lost. The final score shows it, and so may a board whose game goes on without them. -->
<script lang="ts">
  import { say } from "../i18n/messages.svelte";
  import SeatLine from "../ui/SeatLine.svelte";
  import { getPlayback } from "./log/playback.svelte";
  import type { Loss } from "./types";

  let { losses }: { losses: Loss[] } = $props();

  const { showRule } = getPlayback();
</script>

{#each losses as { seat, why, rule }, number (number)}
  <p class="trouble loss">
    <SeatLine {seat}>
      {why}
      {#if rule}
        <button class="link" onclick={() => showRule(rule)}>{say("see-rule", { id: rule })}</button>
      {/if}
    </SeatLine>
  </p>
{/each}

<style>
  p {
    margin-bottom: 0.4rem;
  }
  .link {
    white-space: nowrap;
  }
</style>
