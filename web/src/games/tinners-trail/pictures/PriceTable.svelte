<!-- Each ore's prices, over the totals of the dice that give them. -->
<script lang="ts">
  import type { View } from "../../../api/generated/tinners-trail";
  import type { Translate } from "../../../i18n/messages.svelte";
  import Cubes from "../pieces/Cubes.svelte";
  import { totalsOf } from "../view";

  let { view, say }: { view: View; say: Translate } = $props();
</script>

<div>
  {#each view.prices as { ore, prices, tops }, kind (ore)}
    <b><Cubes cubes={kind ? [null, ""] : [""]} {say} /> {say(`ore-${ore}`)}</b>
    <ol>
      {#each prices as price, band (price)}
        <li>£{price}<small>{totalsOf(tops, band)}</small></li>
      {/each}
    </ol>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: max-content auto;
    gap: 3px 0.5rem;
    align-items: center;
  }
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
  li {
    flex: 1;
    min-width: 2.4rem;
    border-radius: 5px;
    background: var(--tinners-cell);
    box-shadow: inset 0 0 0 1px var(--line);
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
  }
  small {
    display: block;
    font-weight: 400;
  }
</style>
