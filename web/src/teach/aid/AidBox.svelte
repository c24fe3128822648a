<!-- A box of the player aid: a list, the steps of a round, a grid, or what is often forgotten. -->
<script lang="ts">
  import type { GuideContext } from "../../board-kit/types";
  import type { Guide } from "../../reference/guide";
  import type { Box, Item } from "./boxes";
  import SmallPicture from "./SmallPicture.svelte";

  let { guide, context, box }: { guide: Guide; context: GuideContext; box: Box } = $props();

  const [heading, ...rows] = $derived(box.rows);
  const columns = $derived(Math.max(...box.rows.map((row) => row.length)));
  /** The last cell of a short row takes the columns that are left. */
  const span = (row: Item[], column: number) => (column === row.length - 1 ? columns - column : 1);
</script>

{#snippet item({ pictures, name, colon, text }: Item)}
  {const figure = $derived(box.layout !== "grid" && !name && !text)}
  <div class={["item", { figure }]}>
    {#each pictures as id, number (number)}
      <SmallPicture
        {guide}
        {context}
        {id}
        height={figure ? 64 : 24}
        widest={figure ? 280 / pictures.length : 72}
      />
    {/each}
    {#if name || text}
      <p>
        {#if name}<b>{name}<span class="colon">{colon}</span></b>{/if}{text}
      </p>
    {/if}
  </div>
{/snippet}

<section class={[box.layout, { wide: box.wide }]} data-box={box.id}>
  <h2>{box.title}</h2>
  {#if box.layout === "grid"}
    <table>
      <thead>
        <tr>
          {#each heading as cell, column (column)}
            <svelte:element
              this={cell.name || cell.text ? "th" : "td"}
              colspan={span(heading, column)}
            >
              {@render item(cell)}
            </svelte:element>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row, number (number)}
          <tr>
            {#each row as cell, column (column)}
              <td colspan={span(row, column)}>{@render item(cell)}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {:else}
    <svelte:element this={box.layout === "steps" ? "ol" : "ul"}>
      {#each box.rows as [line], number (number)}<li>{@render item(line)}</li>{/each}
    </svelte:element>
  {/if}
</section>

<style>
  section {
    --rule: #e2d9c2;
    --tint: #eef3f8;
    margin-bottom: 0.7em;
    break-inside: avoid;
  }
  .wide {
    column-span: all;
  }
  :global(section:not(.wide)) + .wide {
    margin-top: 0.7em;
  }
  h2 {
    padding-bottom: 0.12em;
    border-bottom: 1.5px solid;
    color: var(--blue);
    font-size: 1.18em;
  }
  li {
    padding: 0.16em 0;
  }
  li + li {
    border-top: 1px solid var(--rule);
  }
  .item {
    display: flex;
    gap: 0.45em;
    align-items: center;
  }
  .figure {
    justify-content: center;
  }

  p {
    word-break: auto-phrase;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  tr {
    border-bottom: 1px solid var(--rule);
  }
  tr > * {
    padding: 0.12em 0.35em;
    text-align: start;
  }
  @media screen and (max-width: 30rem) {
    table {
      font-size: 0.87em;
    }
    tr > * {
      padding-inline: 0.2em;
    }
  }
  thead tr {
    background: var(--tint);
    font-size: 0.92em;
  }
  tbody td:first-child {
    font-weight: 600;
  }

  .steps ol {
    padding-top: 0.3em;
    counter-reset: step;
  }
  .steps li {
    position: relative;
    min-height: 2em;
    padding: 0.1em 0 0.3em 2.1em;
    border: 0;
    counter-increment: step;
  }
  .steps li::before {
    content: counter(step);
    position: absolute;
    z-index: 1;
    top: 0;
    left: 0;
    display: grid;
    place-items: center;
    width: 1.55em;
    height: 1.55em;
    border-radius: 50%;
    background: var(--blue);
    color: #fff;
    font-weight: 700;
    line-height: 1;
  }
  .steps li:not(:last-child)::after {
    content: "";
    position: absolute;
    top: 1em;
    bottom: 0;
    left: calc(0.775em - 1px);
    border-left: 2px solid var(--blue);
  }
  .steps .item {
    flex-direction: row-reverse;
    justify-content: space-between;
  }
  .steps p {
    flex: 1;
  }
  /* Across a whole page, the steps are arrows from left to right. */
  @media print, (min-width: 46rem) {
    .steps.wide ol {
      display: grid;
      grid-auto-columns: 1fr;
      grid-auto-flow: column;
      gap: 2px;
    }
    .steps.wide li {
      padding: 1.75em 0.4em 0.3em;
      border-radius: 0 0 4px 4px;
      background: linear-gradient(transparent 1.45em, var(--tint) 0);
    }
    .steps.wide li::before {
      width: calc(100% + 0.4em);
      height: 1.45em;
      border-radius: 0;
      clip-path: polygon(
        0 0,
        calc(100% - 0.5em) 0,
        100% 50%,
        calc(100% - 0.5em) 100%,
        0 100%,
        0.5em 50%
      );
    }
    .steps.wide li:last-child::before {
      width: 100%;
    }
    .steps.wide li::after,
    .steps.wide .colon {
      display: none;
    }
    .steps.wide b {
      display: block;
    }
    .steps.wide .item {
      flex-direction: column;
      gap: 0.15em;
    }
    .steps.wide p {
      width: 100%;
    }
  }

  .forgotten {
    --rule: #ecd3c4;
    padding: 0.4em 0.65em;
    border: 1.5px solid var(--red);
    border-radius: 6px;
    background: #fff7ef;
  }
  .forgotten h2 {
    border: 0;
    color: var(--red);
  }
  .forgotten li {
    display: flex;
    gap: 0.5em;
    break-inside: avoid;
  }
  .forgotten li::before {
    content: "!" / "";
    color: var(--red);
    font-weight: 800;
  }
  .forgotten.wide ul {
    columns: 2 17rem;
    gap: 1.4em;
  }
  .forgotten.wide li {
    border-top: 1px solid var(--rule);
  }
</style>
