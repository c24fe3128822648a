<!-- An estate's eight structures. Tapping one says what it does. -->
<script lang="ts">
  import type { Player } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { arrows } from "../../../ui/keyboard.svelte";
  import { art } from "../pieces/art";

  let { player, prices, say }: { player: Player; prices: Record<string, number>; say: Translate } =
    $props();

  let asked = $state<string | null>(null);
</script>

<div class="structures" role="group" aria-label={say("structures")} {@attach arrows()}>
  {#each Object.entries(prices) as [structure, price], number (structure)}
    {const built = $derived(player.structures.includes(structure))}
    <button
      class={{ built }}
      data-about={structure}
      title={say(`structure-${structure}`)}
      tabindex={number ? -1 : 0}
      aria-expanded={asked === structure}
      onclick={() => (asked = asked === structure ? null : structure)}
    >
      <img src={art(structure)} alt="" />
      <span class="unseen">{say(built ? "built" : "not-built", { structure, lira: price })}</span>
      <span class="price" aria-hidden="true">
        {#if built}✓{:else}<img src={art("lira")} alt="" />{price}{/if}
      </span>
    </button>
  {/each}
</div>
{#if asked}
  <p class="soft">
    <b>{say(`structure-${asked}`)}</b>
    {say(`use-of-${asked}`)}
    {#if player.used.includes(asked)}{say("used-this-year")}{/if}
  </p>
{/if}

<style>
  .structures {
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    gap: 0.2rem;
  }
  button {
    position: relative;
    display: grid;
    justify-items: center;
    padding-top: 0.1rem;
    border: 1px dashed var(--viti-unbuilt-structure-border);
    border-radius: 7px;
    color: var(--soft);
    font-size: 0.72rem;
    line-height: 1.2;
  }
  button > img {
    width: 2rem;
    opacity: 0.45;
    filter: grayscale(1);
  }
  .price {
    display: flex;
    align-items: center;
  }
  .price img {
    width: 0.85rem;
  }
  .built {
    border: 1px solid var(--viti-earth);
    background: var(--viti-built-structure);
    color: var(--ink);
  }
  .built > img {
    opacity: 1;
    filter: none;
  }
  @media (max-width: 899px), (pointer: coarse) {
    .structures {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
    button {
      display: flex;
      gap: 0.3rem;
      align-items: center;
      justify-content: center;
      min-height: var(--tap);
    }
  }
</style>
