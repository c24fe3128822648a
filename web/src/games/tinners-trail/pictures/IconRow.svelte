<!-- Pieces or actions side by side, each with its name and perhaps a figure. -->
<script lang="ts">
  import Icon from "../pieces/Icon.svelte";

  interface Props {
    items: { piece: string; name: string; figure?: string }[];
    /** Whether the items are steps, to be numbered. */
    numbered?: boolean;
  }
  let { items, numbered = false }: Props = $props();
</script>

<ol style:--columns={Math.min(3, items.length)}>
  {#each items as { piece, name, figure }, number (number)}
    <li>
      <span><Icon {piece} /></span>
      <b>{numbered ? `${number + 1}. ${name}` : name}</b>
      {figure}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
    gap: 4px;
  }
  li {
    display: grid;
    align-content: start;
    justify-items: center;
    padding: 0.25rem 0.4rem;
    border-radius: 6px;
    background: var(--tinners-cell);
    font-size: 0.8rem;
    line-height: 1.25;
    text-align: center;
  }
  span {
    font-size: 1.6rem;
  }
</style>
