<script lang="ts">
  import type { View } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import FieldPlot from "../pieces/FieldPlot.svelte";
  import CrushPadAndCellar from "./CrushPadAndCellar.svelte";
  import Structures from "./Structures.svelte";

  let { view, seat, say }: { view: View; seat: number; say: Translate } = $props();

  const player = $derived(view.players[seat]);
</script>

<section class="panel estate" data-seat={seat} aria-label={say("estate-of", { seat })}>
  <header>
    <h2>{say("estate-of", { seat })}</h2>
    <span class="soft" data-about={player.parents.map(({ id }) => id).join(" ")}>
      {player.parents.map(({ id }) => say(`parent-${id}`)).join(" / ")}
    </span>
  </header>
  <div class="fields">
    {#each player.fields as field (field.capacity)}<FieldPlot {field} {say} />{/each}
  </div>
  <Structures {player} prices={view.prices} {say} />
  <CrushPadAndCellar {player} {say} />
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
    color: var(--viti-accent);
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
</style>
