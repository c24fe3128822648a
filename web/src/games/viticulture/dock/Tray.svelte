<!-- The things to choose among, for every decision that is not made on the main board. -->
<script lang="ts">
  import type { Options } from "../../../api/generated/payloads";
  import type { View } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import SeatMark from "../../../ui/SeatMark.svelte";
  import { cardsOf, describe } from "../describe/moves";
  import type { Basket } from "../gestures/basket.svelte";
  import { art } from "../pieces/art";
  import CardFace from "../pieces/CardFace.svelte";
  import RefusalReasons from "../pieces/RefusalReasons.svelte";
  import Token from "../pieces/Token.svelte";
  import type { PlayerTurn } from "../view";
  import BasketItem from "./BasketItem.svelte";
  import FieldChoice from "./FieldChoice.svelte";
  import Option from "./Option.svelte";
  import ParentOption from "./ParentOption.svelte";
  import PlantingTray from "./PlantingTray.svelte";
  import SellingTray from "./SellingTray.svelte";
  import VineChoice from "./VineChoice.svelte";
  import WineTray from "./WineTray.svelte";

  interface Props {
    view: View;
    turn: PlayerTurn;
    seat: number;
    basket: Basket;
    options: Options;
    say: Translate;
  }
  let { view, turn, seat, basket, options, say }: Props = $props();

  const { step, decision } = $derived(view);
  const player = $derived(view.players[seat]);
  const stop = $derived(turn.moves.find((move) => move.endsWith(" done")));
  const moves = $derived(turn.moves.filter((move) => move !== stop));
  const word = (move: string, number = 1) => move.split(" ")[number];

  const drawing = $derived(step === "invite" || step === "pick");

  /** The cards of a card step: those with a move, and those of the same deck that have none. */
  const cards = $derived.by(() => {
    const tops = view.decks.flatMap(({ discards }) => discards.slice(-1));
    const among = step === "take" ? [...tops, ...view.shown] : (player.hand ?? []);
    const deck = step === "fill" ? "order" : decision.deck;
    const shown = among.filter(
      (card) => card.deck === deck || moves.includes(`${step} ${card.id}`),
    );
    return [...new Map(shown.map((card) => [card.id, card])).values()];
  });
</script>

{#snippet order()}
  {#if step === "deliver"}<b>{say("move-fill", { card: view.in_play.at(-1)!.id })}</b>{/if}
{/snippet}

{#snippet label(move: string)}
  {#if step === "deliver"}
    <Token token={word(move)} wine {say} />
  {:else}
    {#if step === "name"}<SeatMark seat={+word(move) - 1} />{/if}
    {describe(move, view, say)}
  {/if}
{/snippet}

{#if decision.choices}
  {#each decision.choices as reasons, number (number)}
    {const move = $derived(`choose ${decision.label} ${number + 1}`)}
    <Option {move} {turn} about={decision.label?.replace("_part", "")}>
      <span>
        {describe(move, view, say)}
        {#if decision.costs_point && !reasons.length}<b>{say("for-a-point")}</b>{/if}
        <RefusalReasons {reasons} {say} />
      </span>
    </Option>
  {/each}
{:else if basket.items.length && ["deliver", "name", "recall"].includes(step)}
  {@render order()}
  <div class="options">
    {#each basket.items as move, index (index)}
      <BasketItem {basket} {index}><span class="item">{@render label(move)}</span></BasketItem>
    {/each}
  </div>
{:else if basket.items.length && step !== "sell"}
  <div class="cards">
    {#each basket.items as move, index (index)}
      <BasketItem {basket} {index}>
        <CardFace card={cards.find(({ id }) => id === word(move))!} {say} />
      </BasketItem>
    {/each}
  </div>
{:else if ["play", "discard", "give", "pledge", "take", "fill"].includes(step)}
  <div class="cards">
    {#each cards as card (card.id)}
      <Option move="{step} {card.id}" {turn} bare>
        <CardFace {card} {say} closed={decision.closed?.[card.id]} />
      </Option>
    {/each}
  </div>
{:else if decision.prices}
  <div class="cards">
    {#each Object.entries(decision.prices) as [structure, count] (structure)}
      {#if !player.structures.includes(structure)}
        <Option move="build {structure}" {turn} about={structure}>
          <img src={art(structure)} alt="" />
          <small>
            <b>{say(`structure-${structure}`)}</b>
            <span class="price">{say("lira", { count })}</span><br />{say(`use-of-${structure}`)}
          </small>
        </Option>
      {/if}
    {/each}
  </div>
{:else if step === "make"}
  <WineTray {player} {turn} {options} {say} />
{:else if step === "plant"}
  <PlantingTray {player} {turn} {say} />
{:else if step === "harvest"}
  <FieldChoice {player} {turn} {say} moveFor={({ capacity }) => `harvest ${capacity}`} />
{:else if ["uproot", "lift", "swap"].includes(step)}
  <VineChoice {step} {player} {turn} {say} />
{:else if step === "sell"}
  <SellingTray {player} {turn} {basket} {say} />
{:else if step === "keep" || step === "inherit"}
  <div class="options">
    {#each moves as move (move)}<ParentOption {move} {player} {turn} {say} />{/each}
  </div>
{:else if step === "deliver" || step === "age"}
  {@render order()}
  <div class="options">
    {#each player.wines as token (token)}
      <Option move="{step} {token}" {turn}><Token {token} wine {say} /></Option>
    {/each}
  </div>
{:else}
  <div class="options">
    {#each moves as move (move)}
      <Option {move} {turn} about={drawing ? word(move) : undefined}>
        {#if step === "spend"}
          <Token token={word(move, 2)} wine={word(move) === "wine"} {say} />
        {:else if step === "grape"}
          <Token token={word(move)} {say} />
        {:else if drawing}
          {#each move.split(" ").slice(1) as deck, number (number)}
            <img src={art(deck)} alt="" />
          {/each}
          {cardsOf(move.split(" ").slice(1), say)}
        {:else}
          {@render label(move)}
        {/if}
      </Option>
    {/each}
  </div>
{/if}
{#if stop}
  <div class="options"><Option move={stop} {turn}>{describe(stop, view, say)}</Option></div>
{/if}

<style>
  img {
    flex: none;
    width: 2rem;
  }
  small {
    font-size: 0.78rem;
  }
  .item {
    display: flex;
    gap: 0.45rem;
    align-items: center;
    padding: 0.3rem 0.6rem;
    line-height: 1.25;
  }
  .price {
    color: var(--viti-accent);
    font-weight: 700;
    white-space: nowrap;
  }
</style>
