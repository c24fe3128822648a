<!-- Everyone's figures, in player order. -->
<script lang="ts">
  import type { View } from "../../../api/generated/age-of-steam";
  import type { BoardFrame } from "../../../board-kit/types";
  import { formatNumber } from "../../../i18n/format";
  import type { Translate } from "../../../i18n/messages.svelte";
  import SeatMark from "../../../ui/SeatMark.svelte";

  let { frame, say }: { frame: BoardFrame<View>; say: Translate } = $props();

  const ABOUT: Record<string, string> = { shares: "share", discs: "disc", tokens: "token" };
  const view = $derived(frame.view);
  const seats = $derived([...new Set([...view.order, ...view.players.keys()])]);
  const headings = $derived([
    ...["cash", "income", "shares", "engine"],
    ...(view.discs ? ["discs", "tokens"] : []),
    "points",
  ]);

  function standing(seat: number): string {
    const { bankrupt, action, bid, may_pass } = view.players[seat];
    if (bankrupt) return say("is-bankrupt");
    if (action) return say(`action-${action}`);
    return [
      bid > 0 && say("has-bid", { amount: bid }),
      view.dropped.includes(seat) ? say("has-dropped") : may_pass && say("has-pass"),
    ]
      .filter(Boolean)
      .join(" · ");
  }
</script>

<section class="panel">
  <table aria-label={say("companies")}>
    <thead>
      <tr>
        <th scope="col"><span class="unseen">{say("company")}</span></th>
        {#each headings as heading (heading)}<th scope="col" data-about={ABOUT[heading] ?? heading}>
            {say(heading)}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each seats as seat (seat)}
        {const company = $derived(view.players[seat])}
        <tr class={{ due: seat === frame.actor, out: company.bankrupt }} data-company={seat}>
          <th
            scope="row"
            data-about={company.bankrupt ? "bankruptcy" : `${company.action ?? ""} order`}
          >
            <div>
              <SeatMark {seat} />
              <span><b>{say("name", { seat })}</b><small>{standing(seat)}</small></span>
            </div>
          </th>
          <td data-about="cash">${company.cash}</td>
          <td data-about="income reduction">{company.income}</td>
          <td data-about="share">{company.shares}</td>
          <td data-about="engine">
            {company.engine}{#if company.reach > company.engine}<sup>+1</sup>{/if}
          </td>
          {#if view.discs}
            <td data-about="disc">{company.lines}<span class="soft">/{view.discs}</span></td>
            <td data-about="token">{company.tokens}</td>
          {/if}
          <td data-about="points"><b>{formatNumber(frame.scores[seat])}</b></td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    padding: 0.35rem 0.4rem;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  thead th {
    padding: 0 0.15rem;
    color: var(--soft);
    font-size: 0.66rem;
    font-weight: 400;
    font-feature-settings: "palt";
    letter-spacing: -0.02em;
    white-space: nowrap;
  }
  tbody tr {
    height: 2.25rem;
    border-top: 1px solid var(--steam-row-border);
  }
  td {
    padding: 0 0.2rem;
    font-size: 0.94rem;
  }
  tbody th {
    width: 33%;
    max-width: 0;
    font-weight: 400;
    text-align: start;
  }
  div {
    display: flex;
    gap: 0.3rem;
    align-items: center;
  }
  div span,
  div b,
  small {
    display: block;
    overflow: hidden;
    font-size: 0.87rem;
    line-height: 1.2;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    color: var(--soft);
    font-size: 0.72rem;
  }
  .due {
    background: var(--steam-active-player);
    box-shadow: -0.4rem 0 var(--ink);
  }
  .out td {
    color: var(--soft);
    text-decoration: line-through;
  }
</style>
