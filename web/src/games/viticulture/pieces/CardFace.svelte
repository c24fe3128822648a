<script lang="ts">
  import type { GameEvent } from "../../../api/generated/payloads";
  import type { Card } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { wineName } from "../describe/moves";
  import { art } from "./art";
  import OrderWines from "./OrderWines.svelte";
  import RefusalReasons from "./RefusalReasons.svelte";
  import Token from "./Token.svelte";
  import VisitorPicture from "./VisitorPicture.svelte";

  interface Props {
    card: Card;
    say: Translate;
    closed?: GameEvent[];
    /** It has just come into the hand. */
    fresh?: boolean;
  }
  let { card, say, closed = [], fresh = false }: Props = $props();

  const missing = $derived(card.wines?.filter((_, number) => card.fits?.[number] === null) ?? []);
  const unbroken = (wine: string) => wineName(wine, say).replace(" ", "\u00a0");
</script>

<span class={["card", card.deck, { fresh }]} data-about="{card.id} {card.deck}">
  <b class="title">
    <img src={art(card.deck)} alt={say(`deck-${card.deck}`)} />
    {#if card.deck === "order"}
      {say("points", { count: card.points })}
      <small>{say("residual-gain", { count: card.residual })}</small>
    {:else}
      {say(`card-${card.id}`)}
    {/if}
    {#if fresh}<mark class="new">{say("new-card")}</mark>{/if}
  </b>
  <span class="body">
    {#if card.deck === "vine"}
      <span class="tokens">
        {#if card.red}<Token token="r{card.red}" {say} />{/if}
        {#if card.white}<Token token="w{card.white}" {say} />{/if}
        <span>
          {#if card.needs?.length}<span class="caption">{say("needs-these")}</span>{/if}
          {#each card.needs ?? [] as need (need)}
            <span class="need"><img src={art(need)} alt="" />{say(`structure-${need}`)}</span>
          {:else}
            {say("needs-nothing")}
          {/each}
        </span>
      </span>
    {:else if card.wines}
      <OrderWines {card} {say} />
      {#if missing.length}
        {say("order-lacks", { token: missing.map(unbroken) })}
      {:else if card.fits}
        <b>{say("order-ready", { token: card.fits.map((wine) => unbroken(wine!)) })}</b>
      {/if}
    {:else}
      <span class="visitor"><VisitorPicture id={card.id} /></span>
      {#each say(`text-${card.id}`).split(/(?=[①②③])/) as line (line)}
        <span class="line">{line}</span>
      {/each}
    {/if}
    <RefusalReasons reasons={closed} {say} />
  </span>
</span>

<style>
  .card {
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: 1px solid var(--deck);
    border-radius: 9px;
    background: linear-gradient(var(--viti-card-paper), var(--tint));
    font-size: 0.82rem;
    line-height: 1.25;
    --token: 2.2rem;
  }
  .title {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    padding: 0.2rem 0.4rem;
    background: var(--deck);
    color: #fff;
    font: 700 0.88rem/1.15 var(--serif);
  }
  .fresh {
    box-shadow: 0 0 0 3px var(--viti-news);
  }
  mark {
    margin-left: auto;
  }
  small {
    margin-left: auto;
    font: 0.75rem system-ui;
  }
  img {
    flex: none;
    width: 1.25rem;
  }
  .title img {
    border-radius: 50%;
    background: var(--tint);
  }
  .body {
    padding: 0.3rem 0.45rem 0.35rem;
  }
  .visitor {
    float: right;
    margin: -0.1rem -0.25rem 0 0.15rem;
  }
  .caption {
    color: var(--soft);
    font-size: 0.7rem;
  }
  .line {
    display: block;
    text-wrap: pretty;
  }
  .tokens,
  .need {
    display: flex;
    gap: 0.3rem;
    align-items: center;
  }
  .tokens {
    margin-bottom: 0.15rem;
  }
</style>
