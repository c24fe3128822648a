<!-- The dice, the price table, the stacks of pumps and the investment table of a data file. -->
<script lang="ts">
  import type { BoardFile } from "../../../api/generated/tinners-trail";
  import { ROUND_NUMBERS } from "../view";
  import { addBand, joinBands } from "./changes";
  import { getForm } from "./form";
  import NumberField from "./NumberField.svelte";

  let { file = $bindable(), remember }: { file: BoardFile; remember(): void } = $props();

  const { say } = getForm();
  const rows = $derived(file.investments.rows);

  function addRow() {
    const dearest = Math.max(0, ...rows.map(({ cost }) => Number(cost) || 0));
    rows.push({ cost: dearest + 5, points: ROUND_NUMBERS.map(() => 0) });
  }
</script>

<!-- The second tap of a double tap would remove whatever has moved under the finger. -->
{#snippet remover(list: unknown[], number: number, after?: () => void)}
  <button
    class="button quiet"
    aria-label={say("form-remove-line", { number: number + 1 })}
    disabled={list.length < 2}
    onclick={({ detail }) => {
      if (detail > 1) return;
      remember();
      list.splice(number, 1);
      after?.();
    }}
  >
    ×
  </button>
{/snippet}

<section class="panel">
  <h2>{say("form-dice")}</h2>
  {#each Object.entries(file.dice) as [die, faces] (die)}
    <fieldset>
      <legend>{say(`field-die-${die}`)}</legend>
      <div class="row faces">
        {#each faces as _, face (face)}
          <NumberField place="dice.{die}[{face + 1}]" bind:value={faces[face]} />
        {/each}
        <span>
          <button class="link" onclick={() => faces.push(0)}>{say("form-add-face")}</button>
          <button class="link" disabled={faces.length < 2} onclick={() => faces.pop()}>
            {say("form-remove-face")}
          </button>
        </span>
      </div>
    </fieldset>
  {/each}
</section>

<section class="panel">
  <h2>{say("prices")}</h2>
  {#each Object.entries(file.prices) as [ore, bands] (ore)}
    <fieldset>
      <legend>{say(`field-prices-${ore}`)}</legend>
      <table>
        <thead>
          <tr>
            <th scope="col" colspan="2">{say("form-totals")}</th>
            <th scope="col">{say("field-price")}</th>
          </tr>
        </thead>
        <tbody>
          {#each bands as band, number (number)}
            <tr>
              <td class="from">
                {number ? say("form-from", { total: band.from }) : say("form-up-to")}
              </td>
              <td>
                {#if number + 1 < bands.length}
                  <NumberField
                    place="prices.{ore}[{number + 1}].to"
                    bind:value={band.to}
                    onchanged={() => joinBands(bands)}
                  />
                {:else}
                  {say("form-any-more")}
                {/if}
              </td>
              <td>
                £ <NumberField place="prices.{ore}[{number + 1}].price" bind:value={band.price} />
              </td>
              <td>{@render remover(bands, number, () => joinBands(bands))}</td>
            </tr>
          {/each}
        </tbody>
      </table>
      <p><button class="button" onclick={() => addBand(bands)}>{say("form-add-line")}</button></p>
    </fieldset>
  {/each}
</section>

<section class="panel">
  <h2>{say("form-pumps")}</h2>
  <p class="soft">{say("form-pumps.help")}</p>
  <div class="row">
    {#each ROUND_NUMBERS as round (round)}
      <label>
        {say("round-short", { round })}
        <NumberField place="pumps.stacks[{round}]" bind:value={file.pumps.stacks[round - 1]} />
      </label>
    {/each}
  </div>
</section>

<section class="panel">
  <h2>{say("investments")}</h2>
  <table>
    <thead>
      <tr>
        <th scope="col" rowspan="2">{say("field-cost")}</th>
        <th scope="colgroup" colspan={ROUND_NUMBERS.length}>{say("form-points")}</th>
      </tr>
      <tr>
        {#each ROUND_NUMBERS as round (round)}<th scope="col">{round}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, number (number)}
        {const place = $derived(`investments.rows[${number + 1}]`)}
        <tr>
          <td>£ <NumberField place="{place}.cost" bind:value={row.cost} /></td>
          {#each ROUND_NUMBERS as round (round)}
            <td>
              <NumberField place="{place}.points[{round}]" bind:value={row.points[round - 1]} />
            </td>
          {/each}
          <td>{@render remover(rows, number)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p><button class="button" onclick={addRow}>{say("form-add-line")}</button></p>
</section>

<style>
  table {
    justify-self: start;
    border-spacing: 3px;
    text-align: center;
    white-space: nowrap;
  }
  th,
  label {
    color: var(--soft);
    font-size: 0.8rem;
    font-weight: 400;
  }
  label {
    display: grid;
    justify-items: center;
  }
  .from {
    text-align: end;
  }
  .faces {
    gap: 4px;
  }
  .link {
    min-height: 1.8rem;
    margin: 0 0.3rem;
    font-size: 0.87rem;
  }
</style>
