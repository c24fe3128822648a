<!-- A parent to keep in a draft, or one of the two things that a papa offers. -->
<script lang="ts">
  import type { Player } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { cardsOf } from "../describe/moves";
  import { art, giftArt } from "../pieces/art";
  import type { PlayerTurn } from "../view";
  import Option from "./Option.svelte";

  let {
    move,
    player,
    turn,
    say,
  }: { move: string; player: Player; turn: PlayerTurn; say: Translate } = $props();

  const [verb, thing] = $derived(move.split(" "));
  const { id, lira, draws, gift, instead } = $derived(
    verb === "keep" ? player.offers!.find(({ id }) => id === thing)! : player.parents.at(-1)!,
  );
</script>

<Option {move} {turn} about={id}>
  {#if verb === "keep"}
    {#each draws?.map(art) ?? [giftArt(gift!)] as picture, number (number)}
      <img src={picture} alt="" />
    {/each}
    <span>
      <b>{say(`parent-${id}`)}</b>
      <small>
        {#if lira}{say("lira", { count: lira })} +{/if}
        {draws ? cardsOf(draws, say) : say("papa-offers", { gift, instead })}
      </small>
    </span>
  {:else if thing === "gift"}
    <img src={giftArt(gift!)} alt="" />
    <span>
      <b>{say(`gift-${gift}`)}</b>
      {#if gift !== "worker" && gift !== "point"}<small>{say(`use-of-${gift}`)}</small>{/if}
    </span>
  {:else}
    <img src={art("lira")} alt="" /><b>{say("lira", { count: instead })}</b>
  {/if}
</Option>

<style>
  img {
    flex: none;
    width: 2rem;
  }
  img + img {
    margin-left: -0.7rem;
  }
  small {
    display: block;
    font-size: 0.78rem;
  }
</style>
