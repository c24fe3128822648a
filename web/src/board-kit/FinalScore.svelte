<!-- Where every point came from, the winner first. -->
<script lang="ts">
  import { formatNumber } from "../i18n/format";
  import type { Translate } from "../i18n/messages.svelte";
  import { SEAT_COLOURS } from "../ui/seatColours";
  import SeatMark from "../ui/SeatMark.svelte";
  import Losses from "./Losses.svelte";
  import type { BoardFrame, Loss } from "./types";

  interface Props {
    frame: Pick<BoardFrame, "scores" | "places">;
    /** By seat, the points from each source. A source's name is the message `source-…`. */
    sources: Record<string, number>[];
    say: Translate;
    caption?: string;
    /** A score sheet keeps its place on the page, and explains ties itself. */
    onSheet?: boolean;
    /** Why players lost, where their points do not say. */
    losses?: Loss[];
    /** A score that is not a seat's, such as the Automa's. It stands beside the players'. */
    rival?: { name: string; score: number };
  }
  let { frame, sources, say, caption, onSheet = false, losses = [], rival }: Props = $props();

  const order = $derived([...sources.keys()].sort((a, b) => frame.places[a] - frame.places[b]));
  const most = $derived(Math.max(1, ...sources.flatMap(Object.values)));
  const rivalWins = $derived(!frame.places.includes(1));
  // Level on points but not on place: the game's tie-break needs a word.
  const tieBroken = $derived(new Set(frame.scores).size < new Set(frame.places).size);
</script>

<section class="panel" {@attach () => (onSheet ? undefined : scrollTo(0, 0))}>
  {#if losses.length}<Losses {losses} />{/if}
  <table class={["score-table", { crowded: order.length > 4 }]} style:--seats={order.length}>
    <caption>{caption ?? say("final-score")}</caption>
    <thead>
      <tr>
        <td></td>
        {#each order as seat (seat)}
          <th class={{ winner: frame.places[seat] === 1 }} scope="col">
            <span class="place">{say("place", { place: frame.places[seat] })}</span>
            <SeatMark {seat} />
            <span class="name column-name">{say("name", { seat })}</span>
          </th>
        {/each}
        {#if rival}
          <th class={{ winner: rivalWins }} scope="col">
            <span class="place">{say("place", { place: rivalWins ? 1 : order.length + 1 })}</span>
            <SeatMark seat={null} />
            <span class="name column-name">{rival.name}</span>
          </th>
        {/if}
      </tr>
    </thead>
    <tbody>
      {#each Object.keys(sources[0]) as source (source)}
        <tr>
          <th scope="row">{say(`source-${source}`)}</th>
          {#each order as seat (seat)}
            {const points = $derived(sources[seat][source])}
            <td
              style:--share="{(100 * Math.max(0, points)) / most}%"
              style:--colour={SEAT_COLOURS[seat]}
            >
              {formatNumber(points)}
            </td>
          {/each}
          {#if rival}<td class="blank"></td>{/if}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">{say("total")}</th>
        {#each order as seat (seat)}
          <td class={{ winner: frame.places[seat] === 1 }}>{formatNumber(frame.scores[seat])}</td>
        {/each}
        {#if rival}<td class={{ winner: rivalWins }}>{formatNumber(rival.score)}</td>{/if}
      </tr>
    </tfoot>
  </table>
  {#if tieBroken && !onSheet}<p class="soft">{say("tie-break")}</p>{/if}
</section>

<style>
  table {
    border-spacing: 4px 3px;
  }
  caption {
    margin-bottom: 0.3rem;
    font: 700 1.4rem var(--serif);
  }
  thead td {
    width: clamp(6.2rem, 20vw, 10rem);
  }
  thead th {
    padding: 0.3rem 0.1rem;
    vertical-align: top;
  }
  .place {
    display: block;
    font: 700 1.15rem var(--serif);
  }
  tbody td {
    padding: 0.3rem 0;
    border-radius: 5px;
    background: linear-gradient(
      90deg,
      color-mix(in srgb, var(--colour) 26%, white) var(--share),
      #f7f0df var(--share)
    );
  }
  tbody .blank {
    background: none;
  }
  tfoot td {
    font: 700 1.5rem/1.6 var(--serif);
  }
  .winner {
    border-radius: 8px;
    background: var(--glow);
  }
  /* With many seats on a phone, each label stands above its row and leaves room for the names. */
  @media (max-width: 480px) {
    .crowded tr {
      display: grid;
      grid-template-columns: repeat(var(--seats), minmax(0, 1fr));
      gap: 1px 3px;
      margin-bottom: 3px;
    }
    .crowded thead td {
      position: absolute;
    }
    .crowded thead th {
      padding-inline: 0;
    }
    .crowded th[scope="row"] {
      grid-column: 1 / -1;
    }
    .crowded .name {
      font-size: 0.7rem;
    }
    .crowded .name:lang(ja) {
      font-feature-settings: "palt";
      letter-spacing: -0.06em;
    }
  }
</style>
