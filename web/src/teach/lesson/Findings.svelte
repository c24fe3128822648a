<!-- How often players won who did more, or less, of something than the rest of their table. -->
<script lang="ts">
  import type { Step, WinRate } from "../../api/generated/payloads";
  import type { Translate } from "../../i18n/messages.svelte";

  let { step, say }: { step: Step; say: Translate } = $props();

  /** The win rate that fills a bar. */
  const FULL = 60;
</script>

{#snippet rate({ percent, low, high }: WinRate, higher: boolean)}
  <td class={{ higher }} style:--share="{Math.min(100, (100 * percent) / FULL)}%">
    <b>{percent}%</b> <small>{low}–{high}</small>
  </td>
{/snippet}

<table class="findings">
  <thead>
    <tr>
      <th scope="col">{say(`habit-${step.habit}`)}</th>
      <th scope="col">{say("findings-more")}</th>
      <th scope="col">{say("findings-less")}</th>
    </tr>
  </thead>
  <tbody>
    {#each step.findings as { sample, games, more, less } (sample)}
      <tr>
        <th scope="row">{say(`sample-${sample}`, { games })}</th>
        {@render rate(more, more.percent > less.percent)}
        {@render rate(less, less.percent > more.percent)}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 2px;
    table-layout: fixed;
    font-size: 0.8rem;
    line-height: 1.25;
  }
  th {
    font-weight: 400;
    text-align: start;
    vertical-align: bottom;
  }
  thead th:first-child {
    width: 46%;
    font-weight: 700;
  }
  tbody th {
    vertical-align: middle;
  }
  td {
    --bar: var(--line);
    padding: 0.15rem 0.3rem;
    border-radius: 4px;
    background: linear-gradient(to right, var(--bar) var(--share), var(--paper) 0);
    white-space: nowrap;
  }
  .higher {
    --bar: #b5d6ae;
  }
</style>
