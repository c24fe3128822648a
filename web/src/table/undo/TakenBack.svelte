<!-- What an undo would take back, as a spectator saw it, in the words of the game's log. -->
<script lang="ts">
  import type { PendingUndo, TableMessage } from "../../api/generated/payloads";
  import { loadEventLine } from "../../games/registry";
  import type { Translate } from "../../i18n/messages.svelte";

  interface Props {
    asked: PendingUndo;
    table: TableMessage;
    say: Translate;
  }
  let { asked, table, say }: Props = $props();

  const game = $derived(table.game);
  const line = $derived(loadEventLine(game).catch(() => undefined));
</script>

<p>{say("undo-wanted", { seat: asked.seat })}</p>
<blockquote>
  {#await line then EventLine}
    {#if EventLine && asked.events.length}
      {#each asked.events as event, number (number)}
        <div><EventLine {event} view={table.view} {say} /></div>
      {/each}
    {:else}
      {asked.moves.join(say("separator"))}
    {/if}
  {/await}
</blockquote>
<p>{say("undo-later", { count: asked.later })}</p>
<p class="soft">{say(table.over ? "undo-why.ended" : "undo-why")}</p>

<style>
  blockquote {
    display: grid;
    gap: 0.2rem;
    min-height: 2.4rem;
    margin: 0;
    padding: 0.45rem 0.7rem;
    border-left: 4px solid var(--blue);
    border-radius: 5px;
    background: #26303f0d;
  }
</style>
