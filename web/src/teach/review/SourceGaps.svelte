<!-- One player's points beside the winner's, source by source, with the difference as a bar. -->
<script lang="ts">
  import { formatNumber, signed } from "../../i18n/format";
  import type { Translate } from "../../i18n/messages.svelte";
  import { SEAT_COLOURS } from "../../ui/seatColours";
  import SeatMark from "../../ui/SeatMark.svelte";
  import { lead, type Outcome } from "./outcome";

  let { outcome, say }: { outcome: Outcome; say: Translate } = $props();

  const { seat, rival, rivalScore, gaps } = $derived(outcome);
  const score = $derived(outcome.result.scores[seat]);
  const widest = $derived(Math.max(1, ...gaps.map((gap) => Math.abs(lead(gap)))));
  const difference = (points: number) => (points ? signed(points) : "0");
</script>

<table class="score-table">
  <thead>
    <tr>
      <td></td>
      <th scope="col">
        <SeatMark {seat} /><span class="column-name">{say("name", { seat })}</span>
      </th>
      {#if rivalScore !== null}
        <th scope="col">
          <SeatMark seat={rival} />
          <span class="column-name">
            {rival === null ? say("review-automa") : say("name", { seat: rival })}
          </span>
        </th>
        <th scope="col" class="gap"><span class="column-name">{say("review-difference")}</span></th>
      {/if}
    </tr>
  </thead>
  <tbody>
    {#each gaps as gap (gap.source)}
      <tr>
        <th scope="row">{say(`source-${gap.source}`)}</th>
        <td>{formatNumber(gap.own)}</td>
        {#if rival !== null}
          <td>{formatNumber(gap.theirs ?? 0)}</td>
          <td
            class={["bar", { behind: lead(gap) < 0 }]}
            style:--share="{(50 * Math.abs(lead(gap))) / widest}%"
            style:--colour={SEAT_COLOURS[lead(gap) < 0 ? rival : seat]}
          >
            {difference(lead(gap))}
          </td>
        {:else if rivalScore !== null}
          <td></td>
          <td></td>
        {/if}
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row">{say("total")}</th>
      <td>{formatNumber(score)}</td>
      {#if rivalScore !== null}
        <td>{formatNumber(rivalScore)}</td>
        <td>{difference(score - rivalScore)}</td>
      {/if}
    </tr>
  </tfoot>
</table>

<style>
  table {
    border-spacing: 3px;
  }
  thead td {
    width: 32%;
  }
  .gap {
    width: 25%;
  }
  thead th {
    vertical-align: bottom;
  }
  tbody td {
    padding: 0.2rem 0;
  }
  .bar {
    --fill: color-mix(in srgb, var(--colour) 34%, white);
    border-radius: 5px;
    background: linear-gradient(
        var(--towards, to right),
        transparent 50%,
        var(--fill) 0 calc(50% + var(--share)),
        transparent 0
      )
      #f7f0df;
    font-weight: 600;
  }
  .behind {
    --towards: to left;
  }
  tfoot td,
  tfoot th {
    border-top: 1px solid var(--line);
  }
  tfoot td {
    font: 700 1.25rem/1.6 var(--serif);
  }
</style>
