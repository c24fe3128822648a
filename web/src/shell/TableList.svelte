<!-- The tables whose keys this browser holds, those in progress first. -->
<script lang="ts">
  import { api } from "./api";
  import { textOf } from "./games";
  import SeatMark from "./SeatMark.svelte";
  import { settings } from "./settings.svelte";
  import { forgetTable, knownTables } from "./storage";
  import type { Position } from "./types";
  import { say } from "./words.svelte";

  async function look(known: ReturnType<typeof knownTables>[number]) {
    const position = await api<Position>(`tables/${known.id}`);
    return { ...known, position, words: (await textOf(position.game)).at(position.seats) };
  }

  let tables = $state.raw<Awaited<ReturnType<typeof look>>[]>([]);
  // A table that this server does not know may be in another database, so its keys are kept.
  void Promise.allSettled(knownTables().map(look)).then((results) => {
    tables = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  });
  const playing = $derived(tables.filter((table) => !table.position.over));
  const ended = $derived(tables.filter((table) => table.position.over));

  function forget(id: string) {
    forgetTable(id);
    tables = tables.filter((table) => table.id !== id);
  }
</script>

{#snippet list(shown: typeof tables)}
  <ul>
    {#each shown as { id, tokens, opened, position, words } (id)}
      <li class="panel">
        <a href="#/table/{id}">
          <span class="row">
            <b>{words("title")}</b>
            {#if position.over}
              <span class="soft">{say(position.closed ? "closed" : "finished")}</span>
            {:else}
              <span class={{ due: tokens[position.actor] }}>
                {words("to-move", { seat: position.actor })}
              </span>
            {/if}
            <span class="soft">
              {new Date(opened).toLocaleString(settings.language, {
                dateStyle: "medium",
                timeStyle: "short",
              })}
            </span>
          </span>
          <span class="row">
            {#each position.scores as score, seat (seat)}
              <span><SeatMark {seat} /> {words("name", { seat })} <b>{score}</b></span>
            {/each}
          </span>
        </a>
        {#if position.over}
          <button class="button quiet" onclick={() => forget(id)}>{say("forget")}</button>
        {/if}
      </li>
    {/each}
  </ul>
{/snippet}

{#if playing.length}
  <section aria-label={say("in-progress")}>
    <h2>{say("in-progress")}</h2>
    {@render list(playing)}
  </section>
{/if}
{#if ended.length}
  <details>
    <summary>{say("ended-tables", { count: ended.length })}</summary>
    {@render list(ended)}
  </details>
{/if}

<style>
  h2 {
    font-size: 1.2rem;
  }
  ul {
    display: grid;
    gap: 0.5rem;
    margin-top: 0.5rem;
  }
  li {
    display: flex;
    align-items: center;
    padding: 0;
  }
  a {
    display: grid;
    flex: 1;
    gap: 0.3rem;
    padding: 0.7rem 0.9rem;
    color: inherit;
    text-decoration: none;
  }
  .row {
    gap: 0.2rem 0.9rem;
  }
  .due {
    padding: 0 0.6rem;
    border-radius: 1rem;
    background: var(--glow);
    font-weight: 600;
  }
</style>
