<!-- Who played, and the options that change a form. -->
<script lang="ts">
  import type { OptionValue, SheetLayout } from "../../api/generated/payloads";
  import type { Translate } from "../../i18n/messages.svelte";
  import SeatMark from "../../ui/SeatMark.svelte";
  import { distinct, nearestLayout } from "./layouts";
  import { knownNames, rememberName, type Sheet } from "./sheet.svelte";

  interface Props {
    layouts: SheetLayout[];
    layout: SheetLayout;
    sheet: Sheet;
    /** A calculator is for one person, so it asks nothing about the players. */
    withPlayers: boolean;
    mapOption?: string;
    say: Translate;
  }
  let { layouts, layout, sheet, withPlayers, mapOption, say }: Props = $props();

  const counts = $derived(distinct(layouts.map(({ players }) => players)).sort((a, b) => a - b));
  const alike = $derived(layouts.filter((each) => !withPlayers || each.players === layout.players));
  // Every map is offered, and choosing one brings the player count that it needs.
  const valuesOf = (name: string) =>
    distinct((name === mapOption ? layouts : alike).map(({ options }) => options[name]));
  const offered = $derived(Object.keys(layout.options).filter((name) => valuesOf(name).length > 1));
  let known = $state(knownNames());

  function choose(name: string, value: OptionValue) {
    const options = { ...sheet.now.options, [name]: value };
    const allowing = layouts.filter((each) => each.options[name] === value);
    sheet.change({ options, players: nearestLayout(allowing, layout.players, options).players });
  }

  function remember(name: string) {
    rememberName(name.trim());
    known = knownNames();
  }
</script>

{#if withPlayers || offered.length}
  <section class="panel">
    {#if withPlayers}
      <div class="counts" role="group" aria-label={say("how-many")}>
        <h2>{say("sheet-players")}</h2>
        {#each counts as players (players)}
          <button
            class="button"
            aria-pressed={players === layout.players}
            onclick={() => sheet.change({ players })}
          >
            {players}
          </button>
        {/each}
      </div>
      <div class="names">
        {#each { length: layout.players }, seat}
          <label>
            <SeatMark {seat} />
            <input
              type="text"
              list="known-names"
              maxlength="30"
              autocomplete="off"
              aria-label={say("seat-name", { number: seat + 1 })}
              placeholder={say("player-name", { number: seat + 1 })}
              bind:value={() => sheet.now.names[seat] ?? "", (name) => sheet.rename(seat, name)}
              onchange={(event) => remember(event.currentTarget.value)}
            />
          </label>
        {/each}
      </div>
      <datalist id="known-names">
        {#each known as name (name)}<option value={name}></option>{/each}
      </datalist>
    {/if}
    {#each offered as name (name)}
      {#if typeof layout.options[name] === "boolean"}
        <label class="choice">
          <input
            type="checkbox"
            bind:checked={() => layout.options[name] === true, (on) => choose(name, on)}
          />
          <span>{say(`option-${name}`)}</span>
        </label>
      {:else}
        <label class="option">
          {say(`option-${name}`)}
          <select bind:value={() => layout.options[name], (value) => choose(name, value)}>
            {#each valuesOf(name) as value (value)}
              <option {value}>{say(`option-${name}-${value}`)}</option>
            {/each}
          </select>
        </label>
      {/if}
    {/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-column: 1 / -1;
    gap: 0.6rem;
    padding: 0.7rem 0.6rem;
  }
  .counts,
  .names label,
  .option {
    display: flex;
    gap: 0.3rem;
    align-items: center;
  }
  h2 {
    margin-right: auto;
    font-size: 1.1rem;
    white-space: nowrap;
  }
  .counts button {
    flex: 0 1 var(--tap);
    min-width: 0;
    padding: 0;
  }
  [aria-pressed="true"] {
    border-color: var(--blue);
    background: var(--blue);
    color: #fff;
  }
  .names {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    gap: 0.4rem 0.6rem;
  }
  .names input {
    width: 100%;
  }
  .option {
    gap: 0.6rem;
    white-space: nowrap;
  }
  .option:has(select) {
    flex-wrap: wrap;
    row-gap: 0.2rem;
  }
</style>
