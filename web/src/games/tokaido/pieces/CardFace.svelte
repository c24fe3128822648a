<!-- One card of a decision. -->
<script lang="ts">
  import type { Translate } from "../../../i18n/messages.svelte";
  import type { Card } from "../dock/card";
  import type { Availability } from "../view";
  import Amount from "./Amount.svelte";
  import { art } from "./art";
  import Panorama from "./Panorama.svelte";

  interface Props {
    card: Card;
    availability: Exclude<Availability, "selected">;
    chosen: boolean;
    /** Whether the picture stands beside the name, to make room for many cards. */
    compact: boolean;
    say: Translate;
    onclick(): void;
  }
  let { card, availability, chosen, compact, say, onclick }: Props = $props();

  const { kind, panorama, pictures, coins, printed, note, gloss } = $derived(card);
</script>

<button
  class={[
    "card",
    kind,
    availability,
    { compact, wordy: card.wordy, bare: !pictures.length && !panorama },
  ]}
  style:flex-grow={panorama?.length}
  data-about={card.about}
  aria-pressed={chosen}
  disabled={availability === "plain"}
  {onclick}
>
  {#if kind}<span class="kind">{say(`kind-${kind}`)}</span>{/if}
  {#if panorama}
    <span class="pictures vista"><Panorama {...panorama} {say} /></span>
  {:else if pictures.length}
    <span class="pictures">
      {#each pictures as picture, copy (copy)}
        <img class={{ token: copy > 0 || picture === "coin" }} src={art(picture)} alt="" />
      {/each}
    </span>
  {/if}
  <span class="name">
    <b class={{ long: /\w{9}/.test(card.name) }}>{card.name}</b>
    <span class="price">
      {#if printed !== undefined && printed !== coins}<s aria-hidden="true">{printed}</s>{/if}
      <Amount {coins} {say} />
      <Amount coins={card.gain?.coins} points={card.gain?.points} change {say} />
    </span>
  </span>
  {#if note || gloss}<span class={["note", { gloss: !note }]}>{note ?? gloss}</span>{/if}
  {#if availability === "barred"}<span class="unseen">{say("barred")}</span>{/if}
</button>

<style>
  .card {
    position: relative;
    display: flex;
    flex: 1 1 4.6rem;
    flex-direction: column;
    gap: 0.1rem;
    align-items: center;
    min-width: 0;
    max-width: 9.5rem;
    padding: 0.35rem 0.2rem;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: #fff;
    opacity: 1;
    outline-offset: 3px;
    animation: deal 0.25s ease-out;
  }
  .open {
    border-color: var(--tokaido-open-card-border);
    box-shadow: 0 0 0 2px var(--glow);
  }
  .barred {
    border-style: dashed;
    background: var(--tokaido-unavailable-card);
  }
  .barred .pictures {
    opacity: 0.4;
  }
  .card[aria-pressed="true"] {
    border-color: var(--red);
    box-shadow: 0 0 0 3px var(--red);
  }
  .card[aria-pressed="true"]::after {
    content: "✓" / "";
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
    min-width: min-content;
    min-height: var(--tap);
    word-break: auto-phrase;
  }
  .kind {
    padding: 0 0.3rem;
    border-radius: 1rem;
    background: var(--kind);
    color: #fff;
    font-size: 0.72rem;
    white-space: nowrap;
  }
  .pictures {
    display: flex;
    align-items: center;
    justify-content: center;
    width: 100%;
    height: 3.2rem;
  }
  .vista {
    align-items: stretch;
    height: 2.8rem;
  }
  img {
    width: 3.2rem;
  }
  .token {
    width: 1.7rem;
  }
  .name {
    font-size: 0.9rem;
    line-height: 1.25;
  }
  .card:not(.wordy) .long {
    font-size: 0.8rem;
    letter-spacing: -0.02em;
  }
  .price {
    display: block;
    white-space: nowrap;
  }
  .wordy .price {
    display: inline;
  }
  s,
  .note {
    color: var(--soft);
    font-size: 0.76rem;
    line-height: 1.25;
  }
  .wordy {
    flex-basis: 9.5rem;
    max-width: 17rem;
    padding-inline: 0.4rem;
    word-break: auto-phrase;
  }
  .wordy .note {
    font-size: 0.83rem;
  }
  .compact {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.1rem 0.4rem;
    align-content: start;
    text-align: start;
  }
  .compact .pictures,
  .compact img {
    width: 1.9rem;
    height: 1.9rem;
  }
  .compact .note {
    grid-column: span 2;
    font-size: 0.76rem;
  }
  /* A full menu must fit a small phone without scrolling. */
  @media (max-height: 700px) {
    .card {
      padding-block: 0.2rem;
    }
    .pictures:not(.vista) {
      height: 2rem;
    }
    img:not(.token) {
      width: 2rem;
    }
    .gloss {
      display: none;
    }
  }
  @keyframes deal {
    from {
      opacity: 0;
      translate: 0 0.6rem;
    }
  }
</style>
