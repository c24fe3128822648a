<!-- A small table of figures, whose rows may differ in length. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    rows: (string | number)[][];
    /** Draws the start of a row. */
    label: Snippet<[row: number]>;
    /** Whether the first row holds headings. */
    headed?: boolean;
  }
  let { rows, label, headed = false }: Props = $props();
</script>

<table class={{ headed }}>
  <tbody>
    {#each rows as cells, row (row)}
      <tr>
        <th scope="row">{@render label(row)}</th>
        {#each cells as cell, column (column)}<td>{cell}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    border-spacing: 2px;
    font-size: 0.9rem;
    line-height: 1.2;
    white-space: nowrap;
  }
  th {
    padding-right: 0.3em;
    font-weight: 400;
    text-align: start;
  }
  td {
    min-width: 1.8em;
    padding: 0 0.35em;
    border-radius: 4px;
    background: var(--tinners-cell);
    box-shadow: inset 0 0 0 1px var(--line);
    font-weight: 600;
    text-align: center;
  }
  .headed tr:first-child td {
    background: none;
    box-shadow: none;
  }
</style>
