<script lang="ts">
  import type { GameEvent } from "../../../api/generated/payloads";
  import type { View } from "../../../api/generated/tinners-trail";
  import type { Translate } from "../../../i18n/messages.svelte";
  import SeatMark from "../../../ui/SeatMark.svelte";
  import { ROUND_NUMBERS } from "../view";

  interface Props {
    view: View;
    log: GameEvent[];
    latest: GameEvent[];
    say: Translate;
  }
  let { view, log, latest, say }: Props = $props();

  /** The cost and round of each box that has just been bought. */
  const marked = $derived(
    latest.flatMap((event) => {
      if (event.key !== "invested") return [];
      const earlier = log.includes(event) ? log.slice(0, log.indexOf(event)) : [];
      const round = earlier.findLast(({ key }) => key === "round")?.values.round ?? view.round;
      return `${-(event.values.money as number)} ${round}`;
    }),
  );

  const CUBES_IN_A_BOX = 2;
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
        {#each ROUND_NUMBERS as round (round)}
          <th scope="col" aria-current={round === view.round}>{say("round-short", { round })}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each view.investments.toReversed() as { cost, points, cubes } (cost)}
        <tr>
          <th scope="row">£{cost}</th>
          {#each points as each, round (round)}
            <td
              class={{
                now: round + 1 === view.round,
                "tinners-latest": marked.includes(`${cost} ${round + 1}`),
              }}
            >
              <span>
                <span class="points">{each}</span>
                {#each { length: CUBES_IN_A_BOX }, cube}
                  {#if cube < cubes[round].length}<SeatMark
                      seat={cubes[round][cube]}
                    />{:else if round + 1 >= view.round}<i></i>{/if}
                {/each}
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
    width: 2.2rem;
  }
  tbody td {
    border-radius: 5px;
    background: var(--tinners-cell);
  }
  td > span {
    display: grid;
    grid-template-columns: minmax(1.3rem, max-content) 1.3rem 1.3rem;
    gap: 0 min(0.5rem, 2%);
    place-content: center;
    place-items: center;
    min-height: 1.55rem;
  }
  .points {
    justify-self: end;
  }
  i {
    width: 1rem;
    height: 1rem;
    border: 1px solid var(--tinners-empty-box-border);
    border-radius: 50%;
  }
  tbody .now {
    background: var(--tinners-current-round);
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
