<!-- The action spaces of summer and winter, and those of either season. -->
<script lang="ts">
  import type { Words } from "../../shell/words.svelte";
  import Action from "./Action.svelte";
  import { art } from "./art";
  import type { Move, View } from "./view";

  let props: { view: View; turn: Move | null; seat: number; say: Words } = $props();
  const { view, seat, say } = $derived(props);

  const ACTIONS = {
    summer: ["summer_visitor", "draw_vine", "tour", "build", "plant", "sell"],
    winter: ["winter_visitor", "draw_order", "harvest", "train", "make_wine", "fill_order"],
  };
  const coming = $derived(
    view.step === "plan" || ["fall", "winter"].includes(view.season) ? "winter" : "summer",
  );
  /** A phone shows one season. The other can be looked at until the next move. */
  let peek = $state.raw<{ view: View; season: string }>();
  const shown = $derived(peek?.view === view ? peek.season : coming);
</script>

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
        <button onclick={() => (peek = { view, season: other })}>
          {say("look-at", { season: other })}
        </button>
      </header>
      <div class="actions">
        {#each actions as action (action)}<Action {action} {...props} />{/each}
      </div>
    </section>
  {/each}
</div>
<div class="either" role="group" aria-label={say("any-season")}>
  <Action action="lira" {...props} />
  {#if view.players[seat].structures.includes("yoke")}<Action action="yoke" {...props} />{/if}
</div>

<style>
  .seasons {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }
  section {
    position: relative;
    overflow: hidden;
    border: 2px solid var(--deck);
    border-radius: 12px;
    background: #c9b458;
  }
  .winter {
    background: #b9cde0;
  }
  .resting {
    border-color: var(--line);
    background: #ded6c2;
  }
  .resting img {
    opacity: 0.45;
  }
  img {
    position: absolute;
    width: 100%;
    height: 5rem;
    object-fit: cover;
  }
  header {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: 3.1rem;
    padding: 0 0.5rem;
  }
  h2,
  header button {
    padding: 0.15rem 0.7rem;
    border-radius: 1rem;
    background: #fffdf6e8;
    color: var(--deck);
    font-size: 1.1rem;
  }
  header button {
    display: none;
    min-height: 2.2rem;
    font-size: 0.8rem;
  }
  .actions {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.3rem;
    padding: 0 0.3rem 0.3rem;
  }
  .either {
    display: flex;
    gap: 0.4rem;
  }
  .either > :global(*) {
    border: 1px solid var(--line);
  }
  @media (max-width: 1199px) {
    .seasons {
      grid-template-columns: minmax(0, 1fr);
    }
    section:not(.shown) {
      display: none;
    }
    header button {
      display: block;
    }
  }
</style>
