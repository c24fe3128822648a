<!-- Any number of grapes, or else one field. -->
<script lang="ts">
  import type { Field, Player } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { earnings } from "../describe/outcome";
  import type { Basket } from "../gestures/basket.svelte";
  import Token from "../pieces/Token.svelte";
  import type { PlayerTurn } from "../view";
  import BasketItem from "./BasketItem.svelte";
  import FieldChoice from "./FieldChoice.svelte";

  let {
    player,
    turn,
    basket,
    say,
  }: { player: Player; turn: PlayerTurn; basket: Basket; say: Translate } = $props();

  const trade = ({ sold }: Field) => (sold ? "buy" : "sell");
</script>

{#if player.grapes.length}
  <div class="options">
    {#each player.grapes as token, index (token)}
      <BasketItem {basket} {index}>
        <span>
          <Token {token} {say} />
          {say("outcome-earns", { lira: earnings([basket.items[index]], turn) })}
        </span>
      </BasketItem>
    {/each}
  </div>
{/if}
{#if !turn.moves.includes("sell done")}
  <FieldChoice
    {player}
    {turn}
    {say}
    keep={basket.picks.length > 0}
    moveFor={(field) => `${trade(field)} field ${field.capacity}`}
    noteFor={(field) => say(`field-${trade(field)}`, { lira: field.capacity })}
  />
{/if}

<style>
  span {
    display: grid;
    justify-items: center;
    padding: 0.15rem 0.4rem;
    font-size: 0.75rem;
  }
</style>
