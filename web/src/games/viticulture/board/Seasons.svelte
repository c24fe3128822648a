<!-- The action spaces of summer and winter, and those of either season. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { View } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { ACTIONS } from "../describe/events";
  import { art } from "../pieces/art";
  import type { PlayerTurn } from "../view";
  import Action from "./Action.svelte";
  import ScoreTrack from "./ScoreTrack.svelte";

  interface Props {
    view: View;
    turn: PlayerTurn | null;
    seat: number;
    /** The season of an earlier move that the player is looking at. */
    recalled?: string;
    handButton: Snippet;
    say: Translate;
    showRule(rule: string): void;
  }
  let { view, turn, seat, recalled, handButton, say, showRule }: Props = $props();

  const coming = $derived(
    view.step === "plan" || ["fall", "winter"].includes(view.season) ? "winter" : "summer",
  );
  /** A phone shows one season. The other can be looked at until the next move. */
  let peek = $state.raw<{ view: View; season: string }>();
  const shown = $derived(recalled ?? (peek?.view === view ? peek.season : coming));
</script>

{#snippet place(action: string)}
  <Action {action} {view} {turn} {seat} {say} {showRule} />
{/snippet}

<div class="seasons">
  {#each Object.entries(ACTIONS) as [season, actions] (season)}
    {const other = $derived(season === "summer" ? "winter" : "summer")}
    <section
      class={[season, { shown: season === shown, resting: season !== coming }]}
      aria-label={say(`season-${season}`)}
    >
      <img src={art(`${season}_hills`)} alt="" />
      <header>
        <h2>{say(`season-${season}`)}</h2>
        {#if season === shown}{@render handButton()}{/if}
        <button class="pill other" onclick={() => (peek = { view, season: other })}>
          {say("look-at", { season: other })}
        </button>
      </header>
      <div class={["actions", { threes: view.open_spaces === 3 }]}>
        {#each actions as action (action)}{@render place(action)}{/each}
      </div>
    </section>
  {/each}
</div>
<div class="foot">
  <div class="either" role="group" aria-label={say("any-season")}>
    {@render place("lira")}
    {#if view.players[seat].structures.includes("yoke")}{@render place("yoke")}{/if}
  </div>
  <ScoreTrack {view} />
</div>

<style>
  .seasons {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }
  section {
    container-type: inline-size;
    position: relative;
    overflow: hidden;
    border: 2px solid var(--deck);
    border-radius: 12px;
    background: linear-gradient(var(--viti-summer-top) 5rem, var(--viti-summer-bottom));
  }
  .winter {
    background: linear-gradient(var(--viti-winter-top) 5rem, var(--viti-winter-bottom));
    --lane: var(--viti-winter-lane);
    --verge: var(--viti-winter-lane-edge);
  }
  .resting {
    border-color: var(--line);
    background: var(--viti-other-season);
    --lane: var(--viti-other-season-lane);
    --verge: var(--viti-other-season-lane-edge);
  }
  .resting :global(img) {
    opacity: 0.55;
    filter: saturate(0.5);
  }
  img {
    position: absolute;
    width: 100%;
    height: 5rem;
    object-fit: cover;
    mask-image: linear-gradient(#000 60%, #0000 75%);
  }
  header {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.3rem;
    height: 3.3rem;
    padding: 0 0.5rem;
  }
  h2 {
    margin-right: auto;
    padding: 0.15rem 0.7rem;
    border-radius: 1rem;
    background: var(--viti-season-button);
    color: var(--deck);
    font-size: 1.1rem;
  }
  .other {
    display: none;
  }
  .actions {
    position: relative;
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    padding-bottom: 0.2rem;
  }
  /* Three spaces to an action need more than a third of a phone's width. */
  @container (max-width: 415px) {
    .threes {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  .foot {
    display: flex;
    flex-wrap: wrap;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--card);
  }
  .either {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  @media (max-width: 1199px) {
    .seasons {
      grid-template-columns: minmax(0, 1fr);
    }
    section:not(.shown) {
      display: none;
    }
    .other {
      display: block;
    }
  }
</style>
