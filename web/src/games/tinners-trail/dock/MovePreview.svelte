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

  interface Props {
    move: string;
    preview: Preview;
    draft: Draft;
    actor: number;
    say: Translate;
  }
  let { move, preview, draft, actor, say }: Props = $props();

  const { view } = $derived(draft);
  const purse = $derived(view.players[actor].money);
  const bidding = $derived(/^(auction|bid) /.test(move));
  const { money = 0, worth, time_left: time, most_to_dig = Infinity } = $derived(preview);
  const left = $derived(bidding ? purse - draft.bid : preview.money_left);
  const leaves = $derived(
    left === undefined ? time !== undefined && "time" : time === undefined ? "money" : "both",
  );
  const cautions = $derived([
    ...(preview.cautions ?? []),
    ...(bidding && draft.bid > most_to_dig ? [{ key: "no-dig", values: {} }] : []),
  ]);
</script>

<b>{describe(move, view, say)}</b>
{#if !bidding}<Amounts {...preview} money={move === "pasties" ? money : 0} {say} />{/if}
{#if worth !== undefined}<p>{say("dig-sum", { cost: Math.abs(money), worth })}</p>{/if}
{#if draft.action === "auction" || draft.action === "prospect"}
  <AreaFacts {view} id={move.split(" ")[1]} brief {say} />
{:else if move === "drop"}
  <p>{say("drop-means", { place: nameOf(view, view.area!) })}</p>
{:else if move === "invest nothing" && !cautions.length}
  <p>{say("keeps-money", { money: purse })}</p>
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
  {#if bidding}
    <li>{say("if-you-win")} <Amounts money={-draft.bid} time={preview.time} {say} /></li>
  {/if}
  {#if leaves}
    <li class="soft">{say(`leaves-${leaves}`, { money: left ?? 0, time: time ?? 0 })}</li>
  {/if}
</ul>
{#each cautions as { key, values } (key)}
  <p class="warning caution">{say(`caution-${key}`, values)}</p>
{/each}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9rem;
  }
  li,
  p {
    font-size: 0.87rem;
    line-height: 1.3;
  }
  .caution {
    font-weight: 700;
  }
</style>
