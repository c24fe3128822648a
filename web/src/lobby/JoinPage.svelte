<!-- Where an invitation leads: a friend picks a free seat and a name. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { backend } from "../api";
  import { errorMessage } from "../api/errors";
  import { loadMessages } from "../api/gameMessages";
  import type { JoinRequest, TableSummary } from "../api/generated/payloads";
  import { recoverWhenReconnected } from "../api/reconnection.svelte";
  import { unansweredJoin } from "../api/retryKeys";
  import { coverOf, isCoached } from "../games/registry";
  import type { Messages } from "../i18n/messages.svelte";
  import { knownTable, markKnownTable, storeSeatToken } from "../storage/knownTables";
  import { readStored, writeStored } from "../storage/local";
  import { tableTitle } from "../table/tableName";
  import ErrorPage from "../ui/ErrorPage.svelte";
  import { ignoreImeEnter } from "../ui/ime";
  import SeatMark from "../ui/SeatMark.svelte";
  import TopBar from "../ui/TopBar.svelte";

  let { id, invitation }: { id: string; invitation: string } = $props();

  const MAX_NAME_LENGTH = 24;
  const REFRESH_MS = 3000;

  let seen = $state.raw<{ table: TableSummary; text: Messages; coached: boolean }>();
  let name = $state(readStored<string>("name") ?? "");
  let wanted = $state<number>();
  let sending = $state(false);
  let failure = $state("");

  recoverWhenReconnected(
    () => failure,
    () => (failure = ""),
  );

  const seated = $derived(knownTable(id).tokens.some(Boolean));
  const free = $derived(
    seen && !seen.table.over ? seen.table.seats.flatMap((seat, n) => (seat.free ? [n] : [])) : [],
  );
  const chosen = $derived(free.find((seat) => seat === wanted) ?? free[0]);

  async function refreshSeen() {
    try {
      const table = await backend.summary(id);
      if (!seen) failure = "";
      const coached = seen?.coached ?? (await isCoached(table.game));
      seen = { table, text: await loadMessages(table.game), coached };
    } catch (error) {
      if (!seen) failure = errorMessage(error);
    }
  }

  onMount(() => {
    /** A seat that was taken with no reply may be this browser's, so it is asked for again. */
    const poll = () => {
      const claim = !sending && unansweredJoin(id);
      void (claim ? join(claim) : refreshSeen());
    };
    poll();
    const timer = setInterval(poll, REFRESH_MS);
    return () => clearInterval(timer);
  });

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void join({ invitation, seat: chosen, name });
  }

  async function join(claim: JoinRequest) {
    sending = true;
    try {
      const { seat, token } = await backend.join(id, claim);
      storeSeatToken(id, seat, token);
      markKnownTable(id, { offerLink: true });
      writeStored("name", claim.name);
      location.replace(`#/table/${id}`);
    } catch (error) {
      failure = errorMessage(error);
      sending = false;
      await refreshSeen();
    }
  }
</script>

{#if seen}
  {const { table, text } = $derived(seen)}
  {const say = $derived(text.translator(table.seats))}
  <TopBar title={tableTitle(table.name, say)} />
  <main>
    <form class="page" {onsubmit}>
      {#if coverOf(table.game)}<img src={coverOf(table.game)} alt="" />{/if}
      <h1>{say("join-title", { what: say("title") })}</h1>
      {#if table.name}<p class="table-name"><b>{table.name}</b></p>{/if}
      {#if seated}
        <a class="button primary" href="#/table/{id}">{say("join-back")}</a>
      {/if}
      <fieldset>
        <legend>{say(free.length ? "join-seat" : "join-full")}</legend>
        {#each table.seats as seat, number (number)}
          <label class={["panel", { taken: !free.includes(number) }]}>
            <input
              type="radio"
              name="seat"
              disabled={!free.includes(number)}
              checked={number === chosen}
              onchange={() => (wanted = number)}
            />
            <SeatMark seat={number} />
            <b>{seat.free ? seat.name || say("seat-is-free") : say("name", { seat: number })}</b>
            {#if seat.bot}<span class="soft">{say("bot-at", { level: seat.bot })}</span>{/if}
          </label>
        {/each}
      </fieldset>
      {#if free.length}
        <label class="name">
          <b>{say("join-name")}</b>
          <input
            type="text"
            maxlength={MAX_NAME_LENGTH}
            autocomplete="nickname"
            placeholder={say("name", { seat: chosen })}
            bind:value={name}
            onkeydown={ignoreImeEnter}
          />
        </label>
        {#if failure}<p class="trouble" role="alert">{failure}</p>{/if}
        <button class={["button", { primary: !seated }]} disabled={sending}>{say("join")}</button>
      {/if}
      <p class="row">
        {#if !seated}<a class="button" href="#/table/{id}">{say("join-watch")}</a>{/if}
        {#if seen.coached}<a class="button" href="#/learn/{table.game}">{say("join-learn")}</a>{/if}
      </p>
    </form>
  </main>
{:else if failure}
  <ErrorPage message={failure} />
{/if}

<style>
  form {
    gap: 1rem;
    max-width: 30rem;
  }
  img {
    width: 100%;
    height: 7rem;
    border-radius: 12px;
    object-fit: cover;
  }
  h1 {
    font-size: 1.5rem;
  }
  .table-name {
    margin-top: -0.6rem;
    overflow-wrap: anywhere;
  }
  fieldset,
  .name {
    display: grid;
    gap: 0.4rem;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 0.4rem;
    padding: 0;
    font-weight: 700;
  }
  .panel {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    padding: 0.6rem 0.75rem;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  .panel:has(:checked) {
    border-color: var(--blue);
    box-shadow: 0 0 0 1px var(--blue);
  }
  .taken {
    background: none;
    cursor: default;
  }
  .taken input {
    visibility: hidden;
  }
  form > .button {
    min-height: 3.2rem;
    font-size: 1.1rem;
  }
  .row .button {
    flex: 1;
  }
</style>
