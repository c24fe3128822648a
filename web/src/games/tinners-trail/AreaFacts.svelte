<!-- All there is to know about one area. -->
<script lang="ts">
  import type { Words } from "../../shell/words.svelte";
  import Changes from "./Changes.svelte";
  import Cubes from "./Cubes.svelte";
  import { developmentsOf, ownerOf } from "./describe";
  import { areaOf, nameOf, type View } from "./view";

  let {
    view,
    id,
    brief = false,
    say,
  }: { view: View; id: string; brief?: boolean; say: Words } = $props();

  const area = $derived(areaOf(view, id));
  const facts = $derived([
    `${say("capacity")}\u00a0${area.capacity}`,
    say(area.coastal ? "coastal" : "inland"),
    ...developmentsOf(area, view, say),
    ...(brief ? [] : [ownerOf(area, say)]),
  ]);
</script>

<p>
  {#if !brief}<b>{nameOf(view, id)}</b>{/if}
  {#if area.empty}
    {say("empty")}
    {#if area.changes.some(Boolean)}(<Changes changes={area.changes} {say} />){/if}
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
