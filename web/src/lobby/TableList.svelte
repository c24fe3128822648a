<!-- The tables whose tokens this browser holds, those that are waiting for it first. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { backend } from "../api";
  import { asApiError } from "../api/errors";
  import { loadMessages } from "../api/gameMessages";
  import { say } from "../i18n/messages.svelte";
  import { forgetTable, knownTables, type KnownTable } from "../storage/knownTables";
  import { settings } from "../storage/settings.svelte";
  import { tableTitle } from "../table/tableName";
  import SeatMark from "../ui/SeatMark.svelte";
  import { alertPlayer } from "../ui/turnAlert.svelte";
  import { listedTable } from "./tableSummaries";

  const REFRESH_MS = 15_000;
  /** For this long after a table was last opened, an open home page looks out for its rematch. */
  const REMATCH_MS = 86_400_000;

  async function fetchSummary(known: KnownTable) {
    const listed = await listedTable(known);
    const { game, seats } = listed.position;
    return { ...known, ...listed, words: (await loadMessages(game)).translator(seats) };
  }

  let known = $state.raw(knownTables());
  let seen = $state.raw<Record<string, Awaited<ReturnType<typeof fetchSummary>>>>({});
  /** Why a table cannot be shown. It may be in another database, so its tokens are kept. */
  let failures = $state<Record<string, string>>({});

  function mayChange({ id, opened }: KnownTable): boolean {
    const { over, rematch } = seen[id]?.position ?? {};
    return !failures[id] && (!over || (!rematch && Date.now() - opened < REMATCH_MS));
  }

  function refresh(some = known.filter(mayChange)) {
    for (const each of some) {
      fetchSummary(each).then(
        (table) => {
          seen = { ...seen, [each.id]: table };
          if (!table.position.rematch) return;
          const added = knownTables().filter(({ id }) => !known.some((old) => old.id === id));
          known = [...added, ...known];
          refresh(added);
        },
        (error) => {
          const { status, message } = asApiError(error);
          if (!seen[each.id] && [404, 503].includes(status)) failures[each.id] = message;
        },
      );
    }
  }

  onMount(() => {
    refresh();
    const timer = setInterval(() => refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  });

  const tables = $derived(known.flatMap(({ id }) => seen[id] ?? []));
  const due = $derived(tables.filter((table) => table.due));
  const playing = $derived(tables.filter((table) => !table.position.over && !table.due));
  const ended = $derived(tables.filter((table) => table.position.over));
  const missing = $derived(known.filter(({ id }) => failures[id]));
  alertPlayer(() => (due.length ? `(${due.length}) ${say("your-turn")}` : ""));

  /** A server keeps its table. With no server, this is the only copy. */
  async function forget(id: string) {
    if (!backend.hosted) {
      if (!confirm(say("delete-here.sure"))) return;
      await backend.deleteTable(id, null).catch(() => {}); // One that stays is listed again.
    }
    forgetTable(id);
    known = known.filter((table) => table.id !== id);
  }

  function when(time: number) {
    return new Date(time).toLocaleString(settings.language, {
      dateStyle: "medium",
      timeStyle: "short",
    });
  }
</script>

<svelte:document onvisibilitychange={() => document.hidden || refresh()} />

{#snippet removal(id: string)}
  <button class="button quiet" onclick={() => forget(id)}>
    {say(backend.hosted ? "forget" : "delete-here")}
  </button>
{/snippet}

{#snippet list(shown: typeof tables)}
  <ul>
    {#each shown as { id, due, lost, opened, position, words } (id)}
      <li class="panel">
        <a href="#/table/{id}">
          <span class="row">
            <b>{tableTitle(position.name, words)}</b>
            {#if position.follows}<span class="soft">{say("listed-rematch")}</span>{/if}
            {#if position.over}
              <span class="soft">{say(position.closed ? "closed" : "finished")}</span>
            {:else if lost}
              <span>{say("listed-seat-lost")}</span>
            {:else}
              <span class={{ due }}>
                {words(position.undo_request ? "undo-pending" : "to-move", {
                  seat: position.undo_request?.seat ?? position.actor,
                })}
              </span>
            {/if}
            <span class="soft">
              {when(opened)}
            </span>
          </span>
          <span class="row">
            {#each position.scores as score, seat (seat)}
              <span><SeatMark {seat} /> {words("name", { seat })} <b>{score}</b></span>
            {/each}
          </span>
        </a>
        {#if position.over || lost}
          {@render removal(id)}
        {/if}
      </li>
    {/each}
  </ul>
{/snippet}

{#if due.length}
  <section aria-label={say("your-turn")}>
    <h2>{say("your-turn")}</h2>
    {@render list(due)}
  </section>
{/if}
{#if playing.length}
  <!-- With no server there are no others, and bots move only while their table is open. -->
  {const heading = $derived(say(backend.hosted ? "in-progress" : "bots-wait-for-you"))}
  <section aria-label={heading}>
    <h2>{heading}</h2>
    {@render list(playing)}
  </section>
{/if}
{#if ended.length}
  <details>
    <summary>{say("ended-tables", { count: ended.length })}</summary>
    {@render list(ended)}
  </details>
{/if}
{#if missing.length}
  <details>
    <summary>{say("missing-tables", { count: missing.length })}</summary>
    <ul>
      {#each missing as { id, opened } (id)}
        <li class="panel">
          <a href="#/table/{id}"><span class="soft">{when(opened)}</span>{failures[id]}</a>
          {@render removal(id)}
        </li>
      {/each}
    </ul>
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
    overflow-wrap: anywhere;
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
