<!-- What the selected move costs, and each area that it changes, before and after. -->
<script lang="ts">
  import type { Words } from "../../shell/words.svelte";
  import Amounts from "./Amounts.svelte";
  import AreaFacts from "./AreaFacts.svelte";
  import Changes from "./Changes.svelte";
  import Cubes from "./Cubes.svelte";
  import { describe } from "./describe";
  import type { Draft } from "./draft.svelte";
  import { areaOf, nameOf, type Preview } from "./view";

  let { move, preview, draft, say }: { move: string; preview: Preview; draft: Draft; say: Words } =
    $props();

  const { view } = $derived(draft);
  const { money = 0, worth } = $derived(preview);
</script>

<b>{describe(move, view, say)}</b>
<Amounts {...preview} money={move === "pasties" ? money : 0} {say} />
{#if worth !== undefined}<p>{say("dig-sum", { cost: Math.abs(money), worth })}</p>{/if}
{#if draft.action === "auction" || draft.action === "prospect"}
  <AreaFacts {view} id={move.split(" ")[1]} brief {say} />
{:else if move === "pass"}
  <p>{say("pass-means", { order: view.order.length + 1 })}</p>
{:else if draft.action === "pumps" && !draft.areas.length}
  <p class="soft">{say("hint-pumps")}</p>
{/if}
<ul>
  {#each Object.entries(draft.outcome) as [id, after] (id)}
    {const area = $derived(areaOf(view, id))}
    {const differing = $derived((of: number[]) =>
      of.map((n, kind) => (after.cubes[kind] === area.cubes[kind] ? null : n)),
    )}
    <li>
      {nameOf(view, id)}
      {#if `${after.cubes}` !== `${area.cubes}`}
        <Cubes cubes={differing(area.cubes)} {say} /> → <Cubes
          cubes={differing(after.cubes)}
          {say}
        />
      {:else if `${after.changes}` !== `${area.changes}`}
        <Changes changes={after.changes} {say} />
      {/if}
      {#if after.capacity !== area.capacity}{say("capacity")}
        {area.capacity} → <b>{after.capacity}</b>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9rem;
  }
  li,
  p {
    font-size: 0.87rem;
  }
</style>
