<!-- What the selected move costs, and each area that it changes, before and after. -->
<script lang="ts">
  import type { Preview } from "../../../api/generated/tinners-trail";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { describe } from "../describe/moves";
  import type { Draft } from "../gestures/draft.svelte";
  import Amounts from "../pieces/Amounts.svelte";
  import Cubes from "../pieces/Cubes.svelte";
  import { areaOf, nameOf } from "../view";
  import AreaFacts from "./AreaFacts.svelte";
  import DiceModifiers from "./DiceModifiers.svelte";

  let {
    move,
    preview,
    draft,
    say,
  }: { move: string; preview: Preview; draft: Draft; say: Translate } = $props();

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
        <DiceModifiers changes={after.changes} {say} />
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
