<!-- The cards of a decision: tiles, wares, a menu. With no turn they are only for looking at. -->
<script lang="ts">
  import type { View } from "../../../api/generated/tokaido";
  import type { Turn } from "../../../board-kit/types";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { isCardChosen, tapCard } from "../gestures/taps";
  import CardFace from "../pieces/CardFace.svelte";
  import type { Gain } from "../view";
  import { cardsFor } from "./cards";

  let { view, turn, say }: { view: View; turn: Turn<Gain> | null; say: Translate } = $props();

  const cards = $derived(
    cardsFor(view, turn?.previews ?? {}, say).filter((card) => turn || card.coins !== undefined),
  );
  const width = $derived(cards.reduce((sum, card) => sum + (card.wordy ? 15 : 5.6), 0));
  /** Which card was tapped, since a menu can hold a dish twice. */
  let tapped = $state(0);

  function tap(number: number) {
    if (turn) tapCard(cards, number, turn, tapped);
    tapped = number;
  }
</script>

{#if cards.length}
  <div class="tray" style:--width="{width}rem" role="group" aria-label={say("cards")}>
    {#each cards as card, number (number)}
      <CardFace
        {card}
        availability={!turn ? "plain" : turn.moves.includes(card.move) ? "open" : "barred"}
        chosen={isCardChosen(cards, number, turn, tapped)}
        compact={!!card.wordy && cards.length > 2}
        {say}
        onclick={() => tap(number)}
      />
    {/each}
  </div>
{/if}

<style>
  .tray {
    display: flex;
    flex: 1 1 var(--width);
    flex-wrap: wrap;
    gap: 0.5rem;
    justify-content: center;
    padding: 0.3rem 0.1rem 0.1rem;
  }
  /* A long menu takes two rows on a phone. Its cards stay one size. */
  .tray:has(> :global(:nth-child(6))) > :global(:not(.wordy)) {
    max-width: 5.35rem;
  }
</style>
