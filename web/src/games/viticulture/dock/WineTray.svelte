<!-- Tap grapes to see the wine that they give, or tap a wine to see the grapes that it takes. -->
<script lang="ts">
  import type { Options } from "../../../api/generated/payloads";
  import type { Player } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { cheapestWines, grapesOf, moveForGrapes, wineOf } from "../gestures/winemaking";
  import OrderWines from "../pieces/OrderWines.svelte";
  import Token from "../pieces/Token.svelte";
  import type { PlayerTurn } from "../view";
  import Option from "./Option.svelte";

  interface Props {
    player: Player;
    turn: PlayerTurn;
    options: Options;
    say: Translate;
  }
  let { player, turn, options, say }: Props = $props();

  const grapes = $derived(player.grapes);
  const orders = $derived(player.hand?.filter(({ wines }) => wines) ?? []);

  const wines = $derived(cheapestWines(turn));

  /** Grapes that were tapped but are not a listed move. */
  let loose = $state<string[]>([]);
  const chosen = $derived(turn.selected === null ? loose : grapesOf(turn.selected));
  const wine = $derived(turn.selected && wineOf(turn.selected, turn));

  function toggle(tapped: string) {
    loose = grapes.filter((grape) => chosen.includes(grape) !== (grape === tapped));
    turn.select(moveForGrapes(loose));
  }
</script>

<div class="row pad">
  {#each grapes as grape (grape)}
    <button
      class={{ selected: chosen.includes(grape) }}
      data-grape={grape}
      aria-pressed={chosen.includes(grape)}
      onclick={() => toggle(grape)}
    >
      <Token token={grape} {say} />
    </button>
  {/each}
  {#if wine}
    <span class="result">→ <Token token={wine} wine {say} /></span>
  {:else if loose.length && turn.selected === null}
    <span class="soft">{say("no-wine-from-these")}</span>
  {/if}
</div>
<p class="soft">{say("recipes", options)}</p>
<div class="options">
  <span class="soft label">{say("would-give")}</span>
  {#each wines as [token, move] (token)}
    <Option {move} {turn}><Token {token} wine {say} /></Option>
  {/each}
</div>
{#if orders.length}
  <p class="row orders">
    <span class="soft">{say("your-orders")}</span>
    {#each orders as card (card.id)}
      <span class="order" data-about={card.id}><OrderWines {card} {say} /></span>
    {/each}
  </p>
{/if}

<style>
  .pad {
    padding: 0.4rem;
    border-radius: 9px;
    background: var(--viti-wood);
    --token: 2.3rem;
  }
  button {
    width: var(--tap);
    height: var(--tap);
    border-radius: 50%;
    background: var(--viti-grape-slot);
  }
  .result {
    font-size: 1.3rem;
    --token: 2.6rem;
  }
  .label {
    align-self: center;
    margin-right: 0.2rem;
  }
  .orders {
    gap: 0.3rem;
    --token: 1.7rem;
  }
  .orders .order {
    padding: 0.1rem 0.35rem;
    border: 1px solid var(--deck);
    border-radius: 7px;
    background: var(--tint);
  }
  p {
    font-size: 0.78rem;
  }
</style>
