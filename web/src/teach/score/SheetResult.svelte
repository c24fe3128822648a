<!-- The rules' reply to a form: the score or the answer, or what stands in its way. -->
<script lang="ts">
  import type { SheetReply } from "../../api/generated/payloads";
  import FinalScore from "../../board-kit/FinalScore.svelte";
  import { formatNumber, signed } from "../../i18n/format";
  import type { Translate } from "../../i18n/messages.svelte";
  import { distinct } from "./layouts";
  import Statement from "./Statement.svelte";

  let { game, reply, say }: { game: string; reply: SheetReply; say: Translate } = $props();

  const { score, answer, notes, faults } = $derived(reply);
  const impossible = $derived(distinct(faults.filter((f) => f.blocks).map((f) => f.field)));
  const missing = $derived(Object.keys(reply.missing));
  const doubts = $derived(faults.filter((fault) => !fault.blocks));
</script>

{#snippet fields(heading: string, ids: string[], tone: string)}
  <p class={["row", tone]}>
    {heading}
    {#each ids as id (id)}
      <button class="link" onclick={() => document.getElementById(`score-${id}`)?.scrollIntoView()}>
        {say(`score-${id}`)}
      </button>
    {/each}
  </p>
{/snippet}

{#if impossible.length}
  {@render fields(say("sheet-impossible"), impossible, "trouble")}
{:else if missing.length}
  {@render fields(say("sheet-provisional"), missing, "panel missing")}
{/if}
{#if score}
  <FinalScore
    frame={score}
    sources={score.sources}
    caption={say(missing.length ? "sheet-not-final" : "final-score")}
    onSheet
    {say}
  />
{/if}
{#if answer}
  <table class="panel">
    <caption>{say(answer.headline.key, answer.headline.values)}</caption>
    <tbody>
      {#each answer.terms as { label, amount } (label.key)}
        <tr>
          <th scope="row">{say(label.key, label.values)}</th>
          <td>{amount ? signed(amount) : 0}</td>
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">{say(answer.total.label.key, answer.total.label.values)}</th>
        <td>{formatNumber(answer.total.amount)}</td>
      </tr>
    </tfoot>
  </table>
{/if}
{#if notes.length || doubts.length}
  <ul>
    {#each doubts as { reason }}<li class="warning">
        <Statement {game} said={reason} {say} />
      </li>{/each}
    {#each notes as said}<li><Statement {game} {said} {say} /></li>{/each}
  </ul>
{/if}

<style>
  .missing {
    border-color: var(--gold);
  }
  .link {
    min-height: var(--tap);
    padding-block: 0.2rem;
    text-align: start;
  }
  table {
    width: 100%;
    font-variant-numeric: tabular-nums;
  }
  caption {
    margin-bottom: 0.4rem;
    padding: 0.6rem;
    border-radius: 10px;
    background: var(--glow);
    font: 700 1.25rem var(--serif);
  }
  th {
    font-weight: 400;
    text-align: start;
  }
  td {
    text-align: end;
  }
  tfoot :is(th, td) {
    border-top: 1px solid var(--ink);
    font-weight: 700;
  }
  ul {
    display: grid;
    gap: 0.3rem;
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
</style>
