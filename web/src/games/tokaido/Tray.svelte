<!-- The cards of a decision: tiles, wares, a menu. With no turn they are only for looking at. -->
<script lang="ts">
  import type { Turn } from "../../shell/types";
  import type { Words } from "../../shell/words.svelte";
  import Amount from "./Amount.svelte";
  import { art } from "./art";
  import { basketOf, cardsFor, toggled, type Card } from "./cards";
  import Panorama from "./Panorama.svelte";
  import type { Gain, View } from "./view";

  let { view, turn, say }: { view: View; turn: Turn<Gain> | null; say: Words } = $props();

  const cards = $derived(
    cardsFor(view, turn?.moves ?? [], say).filter((card) => turn || card.coins !== undefined),
  );
  /** Which card was tapped, since a menu can hold a dish twice. */
  let tapped = $state(0);

  function isChosen(card: Card, number: number): boolean {
    const selected = turn?.selected ?? null;
    if (card.kind) return basketOf(selected).includes(basketOf(card.move)[0]);
    return selected === card.move && (cards[tapped]?.move !== selected || tapped === number);
  }

  function tap(card: Card, number: number) {
    if (card.kind) turn?.select(toggled(turn.selected, basketOf(card.move)[0]), true);
    else if (isChosen(card, number)) turn?.confirm();
    else turn?.select(card.move);
    tapped = number;
  }
</script>

{#if cards.length}
  <div
    class={["tray", view.step, { many: cards.length > 4 }]}
    role="group"
    aria-label={say("cards")}
  >
    {#each cards as card, number (number)}
      <button
        class={[
          "card",
          card.kind,
          {
            open: turn?.moves.includes(card.move),
            barred: turn && !turn.moves.includes(card.move),
            bare: !card.pictures.length && !card.panorama,
          },
        ]}
        data-about={card.about}
        aria-pressed={isChosen(card, number)}
        disabled={!turn}
        onclick={() => tap(card, number)}
      >
        {#if card.kind}<span class="kind">{say(`kind-${card.kind}`)}</span>{/if}
        {#if card.panorama}
          <span class="pictures"><Panorama {...card.panorama} {say} /></span>
        {:else if card.pictures.length}
          <span class="pictures">
            {#each card.pictures as picture, copy (copy)}<img src={art(picture)} alt="" />{/each}
          </span>
        {/if}
        <span class="name"><b>{card.name}</b> <Amount coins={card.coins} {say} /></span>
        {#if card.note}<span class="note">{card.note}</span>{/if}
      </button>
    {/each}
  </div>
{/if}

<style>
  .tray {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    justify-content: center;
    padding: 0.3rem 0.1rem 0.1rem;
  }
  .card {
    position: relative;
    display: flex;
    flex: 1 1 4.6rem;
    flex-direction: column;
    gap: 0.1rem;
    align-items: center;
    max-width: 9.5rem;
    padding: 0.4rem 0.25rem;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: #fff;
    opacity: 1;
    animation: deal 0.25s ease-out;
  }
  .open {
    border-color: #b9830f;
    box-shadow: 0 0 0 2px var(--glow);
  }
  .barred {
    border-style: dashed;
    background: #f1ebdc;
  }
  .barred .pictures {
    opacity: 0.4;
  }
  .card[aria-pressed="true"] {
    border-color: var(--red);
    box-shadow: 0 0 0 3px var(--red);
  }
  .card[aria-pressed="true"]::after {
    content: "✓";
    position: absolute;
    top: -0.45rem;
    right: -0.35rem;
    width: 1.35rem;
    border-radius: 50%;
    background: var(--red);
    color: #fff;
    line-height: 1.35rem;
  }
  .bare {
    justify-content: center;
    min-height: 2.9rem;
  }
  .kind {
    padding: 0 0.45rem;
    border-radius: 1rem;
    background: var(--kind);
    color: #fff;
    font-size: 0.72rem;
  }
  .pictures {
    display: flex;
    justify-content: center;
    width: 100%;
  }
  img {
    width: 3.8rem;
  }
  .donate img {
    width: 1.7rem;
    margin: 0.5rem 0;
  }
  .name {
    font-size: 0.9rem;
    line-height: 1.25;
  }
  .note {
    color: var(--soft);
    font-size: 0.76rem;
    line-height: 1.25;
  }
  .keep .card,
  .meet .card {
    flex-basis: 9.5rem;
    max-width: 17rem;
  }
  .keep .note,
  .meet .note {
    font-size: 0.83rem;
  }
  .keep.many img {
    width: 2.6rem;
  }
  @keyframes deal {
    from {
      opacity: 0;
      translate: 0 0.6rem;
    }
  }
</style>
