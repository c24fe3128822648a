<!-- A player's souvenirs, a set to a row of four, with a gap for each kind that it lacks. -->
<script lang="ts">
  import type { OwnedLegend, Player } from "../../../api/generated/tokaido";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { KINDS } from "../view";
  import Amount from "./Amount.svelte";
  import { art } from "./art";
  import NewMark from "./NewMark.svelte";

  interface Props {
    player: Player;
    /** With Crossroads, the player's legendary objects. Each offering joins a set. */
    legends?: OwnedLegend[];
    /** The souvenirs to mark as new. */
    fresh?: string[];
    say: Translate;
  }
  let { player, legends = [], fresh = [], say }: Props = $props();

  const offerings = $derived(legends.filter(({ sort }) => sort === "offering"));
  const sets = $derived(
    Array.from(
      { length: Math.max(1, player.sets.length, offerings.length) },
      (_, number) => player.sets.at(number) ?? { cards: [], points: 0 },
    ),
  );
</script>

<ul class="sets row" data-about="set" aria-label={say("souvenir-sets")}>
  {#each sets as set, number (number)}
    {const offering = $derived(offerings.at(number))}
    <li>
      {#each KINDS as kind (kind)}
        {const card = $derived(set.cards.find((card) => card.kind === kind))}
        {#if card}
          <span class="held-card">
            <img
              class="slot {kind}"
              data-about={card.id}
              src={art(`souvenir/${card.id}`)}
              alt={say(`souvenir-${card.id}`)}
            />{#if fresh.includes(card.id)}<NewMark {say} />{/if}
          </span>
        {:else}
          <span class="slot empty {kind}">{say(`kind-short-${kind}`)}</span>
        {/if}
      {/each}
      {#if offering}
        <span class="held-card">
          <img
            class="slot offering"
            data-about={offering.id}
            src={art(`legend/${offering.id}`)}
            alt={say(`legend-${offering.id}`)}
          />{#if fresh.includes(offering.id)}<NewMark {say} />{/if}
        </span>
      {/if}
      <Amount points={set.points + (offering?.points ?? 0)} {say} />
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: 0.25rem 0.6rem;
  }
  li {
    display: flex;
    gap: 2px;
    align-items: center;
  }
  .held-card {
    position: relative;
    display: flex;
  }
  .slot {
    width: 2.15rem;
    height: 2.15rem;
    border: 1px solid var(--kind);
    border-bottom-width: 3px;
    border-radius: 5px;
    background: #fff;
  }
  .empty {
    display: grid;
    place-items: center;
    border-style: dashed;
    border-width: 1px;
    background: none;
    color: var(--soft);
    font-size: 0.64rem;
    white-space: nowrap;
  }
</style>
