<script lang="ts">
  import SeatMark from "../../shell/SeatMark.svelte";
  import type { Words } from "../../shell/words.svelte";
  import type { View } from "./view";

  let { view, say }: { view: View; say: Words } = $props();
</script>

<section
  class="panel investments"
  data-about="investment investment-cube points"
  aria-label={say("investments")}
>
  <h3>{say("investments")}</h3>
  <table>
    <thead>
      <tr>
        <td></td>
        {#each [1, 2, 3, 4] as round (round)}
          <th scope="col" aria-current={round === view.round}>{say("round-short", { round })}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each view.investments.toReversed() as { cost, points, cubes } (cost)}
        <tr>
          <th scope="row">£{cost}</th>
          {#each points as each, round (round)}
            <td class={{ now: round + 1 === view.round }}>
              <span>
                {each}
                {#each cubes[round] as seat, cube (cube)}<SeatMark {seat} />{/each}
              </span>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="soft">{say("investments-help")}</p>
</section>

<style>
  table {
    width: 100%;
    border-spacing: 3px;
    table-layout: fixed;
    font-size: 0.88rem;
  }
  thead td {
    width: 2.6rem;
  }
  tbody td {
    border-radius: 5px;
    background: #f4ecd8;
  }
  td span {
    display: flex;
    gap: 2px;
    align-items: center;
    min-height: 1.55rem;
    padding-left: 0.35rem;
  }
  tbody .now {
    background: #ffedb3;
    font-weight: 700;
  }
  thead th {
    color: var(--soft);
    font-size: 0.78rem;
    font-weight: 400;
  }
  thead [aria-current="true"] {
    color: var(--ink);
    font-weight: 700;
  }
</style>
