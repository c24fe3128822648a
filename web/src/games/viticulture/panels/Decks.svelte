<!-- The four decks. Tapping one opens its discards, which everyone may read. -->
<script lang="ts">
  import type { View } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import { art } from "../pieces/art";
  import CardFace from "../pieces/CardFace.svelte";

  let { view, say }: { view: View; say: Translate } = $props();

  let opened = $state<number | null>(null);
</script>

<section aria-label={say("decks")}>
  {#each view.decks as { id, count, discards }, number (id)}
    <button class={id} data-about="{id} VT-8" onclick={() => (opened = number)}>
      <img src={art(id)} alt="" />
      <span>
        <b>{say(`deck-${id}`)}</b><br />
        {say("deck-count", { count, discards: discards.length })}
        {#if discards.length}<br />{say("top-discard", { card: discards.at(-1)?.id })}{/if}
      </span>
    </button>
  {/each}
</section>

{#if opened !== null}
  {const { id, discards } = $derived(view.decks[opened])}
  <Dialog title={say("discards-of", { deck: id })} onclose={() => (opened = null)}>
    <div class="cards">
      {#each [...discards].reverse() as card, number (number)}
        <CardFace {card} {say} />
      {:else}
        {say("no-discards")}
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  section {
    display: grid;
    gap: 0.5rem;
    grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
  }
  button {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    min-height: var(--tap);
    padding: 0.3rem 0.5rem;
    border: 1px solid var(--deck);
    border-radius: 9px;
    background: var(--tint);
    font-size: 0.76rem;
    line-height: 1.25;
    text-align: start;
  }
  img {
    width: 1.9rem;
  }
</style>
