<script lang="ts">
  import { untrack } from "svelte";
  import { api, explain } from "./api";
  import DataChoice from "./DataChoice.svelte";
  import { coverOf } from "./games";
  import RuleChoice from "./RuleChoice.svelte";
  import SeatMark from "./SeatMark.svelte";
  import { holdTable, recall, remember, type Tokens } from "./storage";
  import TopBar from "./TopBar.svelte";
  import type { GameInfo, Options } from "./types";
  import type { Words } from "./words.svelte";

  let { game, bots, say }: { game: GameInfo; bots: string[]; say: Words } = $props();

  const MOST_NAME_LENGTH = 24;
  const MOST_SEATS = 8;
  const { player_counts, usual_players } = untrack(() => game);

  let counts = $state(player_counts);
  let wanted = $state(usual_players);
  const count = $derived(counts.findLast((each) => each <= wanted) ?? counts[0]);
  /** The choice of map or data file, as an option. It is null while a wrong file is chosen. */
  let data = $state.raw<object | null>({});
  let seats = $state(
    Array.from({ length: MOST_SEATS }, (_, seat) => ({
      kind: seat === 0 ? "human" : "bot:normal",
      name: (seat === 0 && recall<string>("name")) || "",
    })),
  );
  let options = $state<Options>({});
  let sending = $state(false);
  let trouble = $state("");

  const seated = $derived(seats.slice(0, count));
  const people = $derived(seated.filter((seat) => seat.kind === "human").length);

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    sending = true;
    try {
      const table = await api<{ id: string; tokens: Tokens }>("tables", null, {
        game: game.id,
        seats: seated.map((seat) => seat.kind),
        names: seated.map((seat) => seat.name),
        options: { ...options, ...data },
      });
      holdTable(table.id, table.tokens);
      if (seats[0].kind === "human") remember("name", seats[0].name);
      location.hash = `/table/${table.id}`;
    } catch (error) {
      trouble = explain(error);
      sending = false;
    }
  }

  /** The Enter that settles a Japanese word must not also start the game. */
  function onkeydown(event: KeyboardEvent) {
    const composing = event.isComposing || event.keyCode === 229;
    if (event.key === "Enter" && composing) event.preventDefault();
  }
</script>

<TopBar title={say("title")} />
<main>
  <form class="page" {onsubmit}>
    {#if coverOf(game.id)}<img src={coverOf(game.id)} alt="" />{/if}
    <h1>{say("new-table")}</h1>

    {#if game.data}<DataChoice game={game.id} option={game.data} {say} bind:data bind:counts />{/if}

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
            maxlength={MOST_NAME_LENGTH}
            aria-label={say("seat-name", { number: number + 1 })}
            placeholder={say(seat.kind === "human" ? "player-name" : "bot-name", {
              number: number + 1,
            })}
            bind:value={seat.name}
            {onkeydown}
          />
          <select aria-label={say("seat-kind", { number: number + 1 })} bind:value={seat.kind}>
            <option value="human">{say("person")}</option>
            {#each bots as level (level)}
              <option value="bot:{level}">{say("bot-at", { level })}</option>
            {/each}
          </select>
        </div>
      {/each}
      {#if people !== 1}<p class="soft">{say(people ? "sharing-help" : "watching-help")}</p>{/if}
    </fieldset>

    {#if game.options.length}<RuleChoice {game} {say} bind:options />{/if}

    {#if trouble}<p class="trouble" role="alert">{trouble}</p>{/if}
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
    padding: 0 0.8rem;
  }
  .count input {
    margin: 0;
  }
  .count:has(:checked) {
    border-color: var(--blue);
    box-shadow: 0 0 0 1px var(--blue);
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
    min-height: 3.2rem;
    font-size: 1.1rem;
  }
</style>
