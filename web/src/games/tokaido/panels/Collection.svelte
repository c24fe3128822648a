<!-- All that one player owns. -->
<script lang="ts">
  import type { Player } from "../../../api/generated/tokaido";
  import type { Translate } from "../../../i18n/messages.svelte";
  import SeatMark from "../../../ui/SeatMark.svelte";
  import { art } from "../pieces/art";
  import Panorama from "../pieces/Panorama.svelte";
  import SouvenirSets from "../pieces/SouvenirSets.svelte";

  let { player, seat, say }: { player: Player; seat: number; say: Translate } = $props();
</script>

{#snippet chip(picture: string, name: string, about = picture.split("/")[1])}
  <li data-about={about}><img src={art(picture)} alt="" />{name}</li>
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
        <span aria-hidden="true">{say(`panorama-${panorama.id}`)}</span>
      </div>
    {/each}
  </div>

  <SouvenirSets {player} {say} />

  <ul class="row">
    {#each player.meals as { id } (id)}{@render chip(`meal/${id}`, say(`meal-${id}`))}{/each}
    {#each player.springs as points, number (number)}
      {@render chip("stop/hot_spring", say("spring-card", { points }))}
    {/each}
    {#each player.encounters as id, number (number)}
      {@render chip(
        id ? `encounter/${id}` : "stop/encounter",
        say(id ? `encounter-${id}` : "in-hand"),
      )}
    {/each}
    {#each player.achievements as id (id)}{@render chip(
        "achievement",
        say(`achievement-${id}`),
        id,
      )}{/each}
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
  li {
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
