<!-- The crush pad and the cellar: a row of nine slots for each colour. -->
<script lang="ts">
  import type { Player } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { colourOf } from "../describe/moves";
  import Token from "../pieces/Token.svelte";

  let { player, say }: { player: Player; say: Translate } = $props();

  const VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  const FIRST_SLOT: Record<string, number> = { r: 1, w: 1, b: 4, s: 7 };
</script>

{#snippet row(letter: string, tokens: string[], wine: boolean)}
  <div class="rack">
    <span class="name" style:grid-column="span {FIRST_SLOT[letter]}">
      {say(`${wine ? "wine" : "colour"}-${colourOf(letter)}`)}
    </span>
    {#each VALUES.slice(FIRST_SLOT[letter] - 1) as value (value)}
      <span
        class={["slot", { wine, unbuilt: wine && value > player.cap }]}
        data-slot={letter + value}
      >
        {#if tokens.includes(letter + value)}
          <span class="token"><Token token={letter + value} {wine} {say} /></span>
        {:else}
          <span aria-hidden="true">{value}</span>
        {/if}
      </span>
    {/each}
  </div>
{/snippet}

<div class="pad" data-about="crush-pad ageing">
  <h3>{say("crush-pad")}</h3>
  {#each ["r", "w"] as letter (letter)}{@render row(letter, player.grapes, false)}{/each}
</div>
<div class="cellar" data-about="cellar VT-72">
  <h3>{say("cellar", { cap: player.cap })}</h3>
  {#each ["r", "w", "b", "s"] as letter (letter)}{@render row(letter, player.wines, true)}{/each}
</div>

<style>
  .pad,
  .cellar {
    padding: 0.15rem 0.4rem 0.3rem;
    border-radius: 9px;
    --token: 1.6rem;
  }
  .pad {
    background: var(--viti-wood);
  }
  .cellar {
    background: var(--viti-cellar);
    color: var(--viti-cellar-text);
  }
  h3 {
    color: inherit;
  }
  .rack {
    display: grid;
    grid-template-columns: 2.8rem repeat(9, minmax(0, 1fr));
    gap: 2px;
    align-items: center;
    margin-top: 2px;
  }
  .name {
    padding-right: 0.2rem;
    font-size: 0.75rem;
    text-align: end;
  }
  .slot {
    display: grid;
    place-items: center;
    height: 1.75rem;
    border-radius: 0.9rem;
    background: var(--viti-grape-slot);
    color: var(--viti-grape-slot-text);
    font-size: 0.72rem;
  }
  .slot.wine {
    border-radius: 0.7rem 0.7rem 3px 3px;
    background: var(--viti-wine-slot);
    color: var(--viti-wine-slot-text);
  }
  .slot.unbuilt {
    border: 1px dashed var(--viti-unbuilt-slot-border);
    background: none;
    color: var(--viti-unbuilt-slot-text);
  }
  .token {
    display: grid;
    animation: drop 0.5s ease-out;
  }
  @keyframes drop {
    from {
      opacity: 0;
      transform: translateX(-1.5rem) scale(1.4);
    }
  }
</style>
