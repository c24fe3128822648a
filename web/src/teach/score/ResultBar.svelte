<!-- On a phone the result is below the form, so this keeps its gist in sight and leads to it. -->
<script lang="ts">
  import type { SheetReply } from "../../api/generated/payloads";
  import { formatNumber } from "../../i18n/format";
  import type { Translate } from "../../i18n/messages.svelte";
  import SeatMark from "../../ui/SeatMark.svelte";

  interface Props {
    reply?: SheetReply;
    /** Why the reply is not to be trusted at the moment, which is shown in its place. */
    status: string;
    say: Translate;
    onclick(): void;
  }
  let { reply, status, say, onclick }: Props = $props();
</script>

<button class="on-screen" {onclick}>
  <span class="gist">
    {#if status}
      {status}
    {:else if reply?.faults.some((fault) => fault.blocks)}
      <span class="wrong">{say("sheet-impossible.short")}</span>
    {:else if reply?.score}
      {#each reply.score.scores as points, seat (seat)}
        <b><SeatMark {seat} />{formatNumber(points)}</b>
      {/each}
    {:else if reply?.answer}
      {say(reply.answer.headline.key, reply.answer.headline.values)}
    {/if}
    {#if !status && Object.keys(reply?.missing ?? {}).length}
      <span class="soft">{say("sheet-provisional.short")}</span>
    {/if}
  </span>
  <span class="link">{say("sheet-result")} ↓</span>
</button>

<style>
  button {
    position: sticky;
    z-index: 4;
    bottom: 0;
    display: flex;
    grid-column: 1 / -1;
    gap: 0.5rem;
    align-items: center;
    min-height: 3rem;
    margin-inline: -0.6rem;
    padding: 0.3rem 0.7rem;
    border-block: 1px solid var(--line);
    background: var(--card);
    box-shadow: var(--shadow);
    font-size: 0.87rem;
    text-align: start;
  }
  .gist {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 0.6rem;
    align-items: center;
  }
  b {
    display: flex;
    gap: 0.15rem;
    align-items: center;
    font-size: 1.05rem;
  }
  .wrong {
    color: var(--red);
    font-weight: 700;
  }
  @media (min-width: 900px) {
    button {
      display: none;
    }
  }
</style>
