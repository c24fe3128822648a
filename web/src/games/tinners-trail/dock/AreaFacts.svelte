<!-- All there is to know about one area. -->
<script lang="ts">
  import type { View } from "../../../api/generated/tinners-trail";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { aditsOf, ownerOf, piecesOf } from "../describe/moves";
  import Cubes from "../pieces/Cubes.svelte";
  import { areaOf, nameOf } from "../view";
  import DiceModifiers from "./DiceModifiers.svelte";

  let {
    view,
    id,
    brief = false,
    say,
  }: { view: View; id: string; brief?: boolean; say: Translate } = $props();

  const area = $derived(areaOf(view, id));
  const facts = $derived([
    `${say("capacity")}\u00a0${area.capacity}`,
    say(area.coastal ? "coastal" : "inland"),
    ...piecesOf(area, say),
    ...aditsOf(id, view, say),
    ...(brief ? [] : [ownerOf(area, say)]),
  ]);
</script>

<p>
  {#if !brief}<b>{nameOf(view, id)}</b>{/if}
  {#if area.empty}
    {say("empty")}
    {#if area.changes.some(Boolean)}(<DiceModifiers changes={area.changes} {say} />){/if}
  {:else}
    <Cubes cubes={area.cubes} {say} />
  {/if}
  <span class="soft">· {facts.join(" · ")}</span>
</p>
{#if !brief}
  <p class="soft">
    {say("neighbours", { place: area.neighbours.map((other) => nameOf(view, other)) })}
  </p>
{/if}
