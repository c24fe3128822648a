<script lang="ts">
  import { untrack } from "svelte";
  import { backend } from "../api";
  import { errorMessage } from "../api/errors";
  import type { GameInfo, Options, ServerInfo } from "../api/generated/payloads";
  import { recoverWhenReconnected } from "../api/reconnection.svelte";
  import { coverOf } from "../games/registry";
  import { formatDuration } from "../i18n/format";
  import type { Translate } from "../i18n/messages.svelte";
  import { readStored, writeStored } from "../storage/local";
  import { MAX_TABLE_NAME_LENGTH } from "../table/tableName";
  import { createTable } from "../table/tokens";
  import { ignoreImeEnter } from "../ui/ime";
  import LoopbackWarning from "../ui/LoopbackWarning.svelte";
  import NeedsServer from "../ui/NeedsServer.svelte";
  import SeatMark from "../ui/SeatMark.svelte";
  import TopBar from "../ui/TopBar.svelte";
  import DataChoice from "./DataChoice.svelte";
  import RuleChoice from "./RuleChoice.svelte";

  interface Props {
    game: GameInfo;
    bots: string[];
    server: ServerInfo;
    /** A position to go on from, which fixes the rules and the number of seats. */
    from?: { record: string; at?: number; names: string[]; actor: number };
    say: Translate;
  }
  let { game, bots, server, from, say }: Props = $props();

  const MAX_NAME_LENGTH = 24;
  const MAX_SEATS = 8;
  const CLOCKS = [60, 120, 300, 900, 3600, 86_400, 259_200];
  const { player_counts, usual_players } = untrack(() => game);
  const names = untrack(() => from?.names);
  const person = untrack(() => Math.max(0, from?.actor ?? 0));

  let counts = $state(names ? [names.length] : player_counts);
  let wanted = $state(usual_players);
  const count = $derived(counts.findLast((each) => each <= wanted) ?? counts[0]);
  /** The choice of map or data file, as an option. It is null while a wrong file is chosen. */
  let data = $state.raw<object | null>({});
  let seats = $state(
    Array.from({ length: MAX_SEATS }, (_, seat) => ({
      kind: seat === person ? "human" : "bot:normal",
      name:
        names?.[seat]?.slice(0, MAX_NAME_LENGTH) ||
        (seat === person && readStored<string>("name")) ||
        "",
    })),
  );
  let options = $state<Options>({});
  let tableName = $state("");
  let chatHidden = $state(false);
  let hints = $state(true);
  let clock = $state<number | null>(null);
  let password = $state(readStored<string>("password") ?? "");
  let sending = $state(false);
  let failure = $state("");

  const seated = $derived(seats.slice(0, count));
  const people = $derived(seated.filter((seat) => seat.kind === "human").length);
  const inviting = $derived(seated.some((seat) => seat.kind === "open"));

  recoverWhenReconnected(
    () => failure,
    () => (failure = ""),
  );

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    sending = true;
    try {
      if (server.password) writeStored("password", password);
      const id = await createTable({
        game: game.id,
        seats: seated.map((seat) => seat.kind),
        names: seated.map((seat) => seat.name),
        ...(from ? { record: from.record, at: from.at } : { options: { ...options, ...data } }),
        hints,
        clock,
        name: tableName,
        chat_hidden: inviting && chatHidden,
      });
      if (seats[0].kind === "human" && !from) writeStored("name", seats[0].name);
      location.hash = `/table/${id}`;
    } catch (error) {
      failure = errorMessage(error);
      sending = false;
    }
  }
</script>

<TopBar title={say("title")} />
<main>
  <form class="page" {onsubmit} oninput={() => (failure = "")}>
    {#if coverOf(game.id)}<img src={coverOf(game.id)} alt="" />{/if}
    <h1>{say(from ? "play-on" : "new-table")}</h1>

    {#if game.data && !from}<DataChoice
        game={game.id}
        option={game.data}
        {say}
        bind:data
        bind:counts
      />{/if}

    <fieldset>
      <legend>{say("how-many")}</legend>
      <div class="row">
        {#each counts as choice (choice)}
          <label class="button count">
            <input
              type="radio"
              name="count"
              checked={choice === count}
              onchange={() => (wanted = choice)}
            />
            {choice}
          </label>
        {/each}
      </div>
      {#each seated as seat, number (number)}
        <div class="seat">
          <SeatMark seat={number} />
          <input
            type="text"
            maxlength={MAX_NAME_LENGTH}
            aria-label={say("seat-name", { number: number + 1 })}
            placeholder={say(seat.kind.startsWith("bot:") ? "bot-name" : "player-name", {
              number: number + 1,
            })}
            bind:value={seat.name}
            onkeydown={ignoreImeEnter}
          />
          <select aria-label={say("seat-kind", { number: number + 1 })} bind:value={seat.kind}>
            <option value="human">{say("person")}</option>
            {#if backend.hosted}<option value="open">{say("invited-friend")}</option>{/if}
            {#each bots as level (level)}
              <option value="bot:{level}">{say("bot-at", { level })}</option>
            {/each}
          </select>
        </div>
      {/each}
      {#if people > 1}<p class="soft">{say("sharing-help")}</p>{/if}
      {#if inviting}
        <p class="soft">{say("inviting-help")}</p>
        {#if !server.address}<LoopbackWarning />{/if}
      {:else if people && !backend.hosted}
        <NeedsServer feature="friends" />
      {:else}
        <p class="soft">{say(people ? "invite-tip" : "watching-help")}</p>
      {/if}
    </fieldset>

    {#if game.options.length && !from}<RuleChoice
        {game}
        map={Object.values(data ?? {})[0]}
        {say}
        bind:options
      />{/if}

    <fieldset>
      <legend>{say("at-the-table")}</legend>
      <label class="row table-name">
        {say("table-name")}
        <input
          type="text"
          maxlength={MAX_TABLE_NAME_LENGTH}
          placeholder={say("table-name.example")}
          bind:value={tableName}
          onkeydown={ignoreImeEnter}
        />
      </label>
      {#if inviting}
        <label class="choice">
          <input type="checkbox" bind:checked={chatHidden} />
          <span>{say("hide-chat")}</span>
          <span class="soft">{say("hide-chat.help")}</span>
        </label>
      {/if}
      {#if game.coached}
        <label class="choice">
          <input type="checkbox" bind:checked={hints} />
          <span>{say("allow-hints")}</span>
          <span class="soft">{say("allow-hints-help")}</span>
        </label>
      {/if}
      <label class="row">
        {say("turn-clock")}
        <select bind:value={clock}>
          <option value={null}>{say("turn-clock-none")}</option>
          {#each CLOCKS as seconds (seconds)}<option value={seconds}>
              {formatDuration(seconds)}
            </option>{/each}
        </select>
      </label>
      {#if clock}<p class="soft">{say("turn-clock-help")}</p>{/if}
      {#if server.password}
        <label class="row">
          {say("server-password")}
          <input type="password" required autocomplete="current-password" bind:value={password} />
        </label>
      {/if}
    </fieldset>

    {#if failure}<p class="trouble" role="alert">{failure}</p>{/if}
    <button class="button primary" disabled={sending || !data}>{say("start")}</button>
  </form>
</main>

<style>
  form {
    gap: 1rem;
    max-width: 38rem;
  }
  img {
    width: 100%;
    height: 6rem;
    border-radius: 12px;
    object-fit: cover;
  }
  h1 {
    font-size: 1.6rem;
  }
  form :global(fieldset) {
    display: grid;
    gap: 0.5rem;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  form :global(legend) {
    margin-bottom: 0.4rem;
    padding: 0;
    font-weight: 700;
  }
  .count {
    gap: 0.3rem;
    padding: 0 0.6rem;
  }
  .count input {
    margin: 0;
  }
  .count:has(:checked) {
    border-color: var(--blue);
    box-shadow: 0 0 0 1px var(--blue);
  }
  .table-name input {
    flex: 1 1 15rem;
    min-width: 0;
  }
  .seat {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0.5rem;
    align-items: center;
  }
  .seat input,
  .seat select {
    width: 100%;
  }
  button {
    position: sticky;
    bottom: 0.5rem;
    box-shadow: 0 0.5rem 0 0.25rem var(--paper);
    min-height: 3.2rem;
    font-size: 1.1rem;
  }
  /* It floats over the form, which must not show through. */
  button:disabled {
    opacity: 1;
    filter: saturate(0.35) brightness(1.2);
  }
</style>
