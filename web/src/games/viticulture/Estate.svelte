<script lang="ts">
  import type { Words } from "../../shell/words.svelte";
  import { art } from "./art";
  import FieldPlot from "./FieldPlot.svelte";
  import Racks from "./Racks.svelte";
  import type { View } from "./view";

  let { view, seat, say }: { view: View; seat: number; say: Words } = $props();

  const player = $derived(view.players[seat]);
  /** A structure that was tapped to learn what it does. */
  let asked = $state<string | null>(null);
</script>

<section class="panel estate" aria-label={say("estate-of", { seat })}>
  <header>
    <h2>{say("estate-of", { seat })}</h2>
    <span class="soft" data-about={player.parents.map(({ id }) => id).join(" ")}>
      {player.parents.map(({ id }) => say(`parent-${id}`)).join(" / ")}
    </span>
  </header>
  <div class="fields">
    {#each player.fields as field (field.capacity)}<FieldPlot {field} {say} />{/each}
  </div>
  <div class="structures" role="group" aria-label={say("structures")}>
    {#each Object.entries(view.prices) as [structure, price] (structure)}
      {const built = $derived(player.structures.includes(structure))}
      <button
        class={{ built }}
        data-about={structure}
        aria-label="{say(`structure-${structure}`)}: {say(built ? 'built' : 'not-built')}"
        aria-expanded={asked === structure}
        onclick={() => (asked = asked === structure ? null : structure)}
      >
        <img src={art(structure)} alt="" />
        <span>{built ? "✓" : `₤${price}`}</span>
      </button>
    {/each}
  </div>
  {#if asked}
    <p class="soft">
      <b>{say(`structure-${asked}`)}</b>
      {say(`use-of-${asked}`)}
      {#if player.used.includes(asked)}{say("used-this-year")}{/if}
    </p>
  {/if}
  <Racks {player} {say} />
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    padding: 0.5rem;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6rem;
    align-items: baseline;
    justify-content: space-between;
  }
  h2 {
    color: var(--wine);
    font-size: 1.05rem;
    overflow-wrap: anywhere;
  }
  header span {
    font-size: 0.75rem;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.3rem;
  }
  .structures {
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    gap: 0.2rem;
  }
  button {
    display: grid;
    justify-items: center;
    padding-top: 0.1rem;
    border: 1px dashed #a99c7e;
    border-radius: 7px;
    color: var(--soft);
    font-size: 0.72rem;
    line-height: 1.2;
  }
  img {
    width: 2rem;
    opacity: 0.4;
    filter: grayscale(1);
    transition: all 0.5s;
  }
  .built {
    border: 1px solid var(--earth);
    background: #f8e6bb;
    color: var(--ink);
  }
  .built img {
    opacity: 1;
    filter: none;
  }
</style>
