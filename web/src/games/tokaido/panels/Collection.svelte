<!-- All that one player owns. -->
<script lang="ts">
  import type { CrossroadsPlayer, Player } from "../../../api/generated/tokaido";
  import type { Translate } from "../../../i18n/messages.svelte";
  import SeatMark from "../../../ui/SeatMark.svelte";
  import { holdingsOf } from "../crossroads/holdings";
  import type { NewCards } from "../describe/events";
  import Amount from "../pieces/Amount.svelte";
  import { art } from "../pieces/art";
  import NewMark from "../pieces/NewMark.svelte";
  import Panorama from "../pieces/Panorama.svelte";
  import SouvenirSets from "../pieces/SouvenirSets.svelte";

  interface Props {
    player: Player;
    /** The player's cards of the expansion, if it is in play. */
    extras?: CrossroadsPlayer;
    seat: number;
    gained: NewCards;
    say: Translate;
  }
  let { player, extras, seat, gained, say }: Props = $props();

  const isNew = (kind: string, cards: unknown[], number: number) =>
    number >= cards.length - (gained.counts[kind] ?? 0);
  const holdings = $derived(extras ? holdingsOf(extras, say) : []);

  /** Secret cards are not kept in the order of buying, so only those that are alike are marked. */
  function isNewHolding(about: string, number: number): boolean {
    const later = holdings.slice(number + 1).filter((each) => each.about === about);
    return gained.souvenirs.includes(about) || later.length < (gained.counts[about] ?? 0);
  }
</script>

{#snippet chip(picture: string, name: string, fresh: boolean, about = picture.split("/")[1])}
  <li data-about={about}>
    <img src={art(picture)} alt="" />{name}{#if fresh}<NewMark {say} />{/if}
  </li>
{/snippet}

<div class="collection">
  <h3><SeatMark {seat} /> {say("collection", { seat })}</h3>
  {#if player.traveller}
    <p class="soft">
      <b>{say(`traveller-${player.traveller}`)}</b>{say("colon")}
      {say(`power-${player.traveller}`)}
    </p>
  {/if}

  <div class="panoramas">
    {#each player.panoramas as panorama (panorama.id)}
      <div style:flex={panorama.length}>
        <Panorama {...panorama} {say} />
        {#if gained.counts[panorama.id]}<span
            class="corner"
            style:left="{(100 * (panorama.cards - 1)) / panorama.length}%"
          >
            <NewMark {say} />
          </span>{/if}
        <span aria-hidden="true">{say(`panorama-${panorama.id}`)}</span>
      </div>
    {/each}
  </div>

  <SouvenirSets {player} legends={extras?.legends} fresh={gained.souvenirs} {say} />

  <ul class="row">
    {#each player.meals as { id }, number (id)}
      {@render chip(`meal/${id}`, say(`meal-${id}`), isNew("inn", player.meals, number))}
    {/each}
    {#each player.springs as points, number (number)}
      {@render chip(
        "stop/hot_spring",
        say("spring-card", { points }),
        isNew("hot_spring", player.springs, number),
      )}
    {/each}
    {#each player.encounters as id, number (number)}
      {@render chip(
        id ? `encounter/${id}` : "stop/encounter",
        say(id ? `encounter-${id}` : "in-hand"),
        isNew("encounter", player.encounters, number),
      )}
    {/each}
    {#each holdings as { picture, name, about, points }, number (number)}
      <li data-about={about}>
        <img src={art(picture)} alt="" />{name}
        <Amount {points} {say} />
        {#if isNewHolding(about, number)}<NewMark {say} />{/if}
      </li>
    {/each}
    {#each player.achievements as id, number (id)}
      {@render chip(
        "achievement",
        say(`achievement-${id}`),
        isNew("achievement", player.achievements, number),
        id,
      )}
    {/each}
  </ul>
</div>

<style>
  .collection {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45rem;
    padding: 0.55rem 0.7rem;
  }
  p {
    line-height: 1.3;
  }
  p b {
    color: var(--ink);
  }
  .panoramas {
    display: flex;
    gap: 0.4rem;
    align-items: start;
    color: var(--soft);
    font-size: 0.72rem;
    text-align: center;
  }
  ul {
    gap: 0.25rem 0.6rem;
    font-size: 0.78rem;
  }
  .panoramas > div {
    position: relative;
  }
  .corner {
    position: absolute;
    top: -0.2rem;
  }
  li {
    position: relative;
    display: flex;
    gap: 2px;
    align-items: center;
  }
  img {
    width: 1.55rem;
    animation: arrive 0.4s ease-out;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      scale: 1.5;
    }
  }
</style>
