<!-- All there is to know about one area. -->
<script lang="ts">
  import type { Words } from "../../shell/words.svelte";
  import Changes from "./Changes.svelte";
  import Cubes from "./Cubes.svelte";
  import { areaOf, nameOf, type View } from "./view";

  let {
    view,
    id,
    brief = false,
    say,
  }: { view: View; id: string; brief?: boolean; say: Words } = $props();

  const area = $derived(areaOf(view, id));
  const facts = $derived([
    `${say("capacity")} ${area.capacity}`,
    say(area.coastal ? "coastal" : "inland"),
    ...area.pieces.map((piece) => say(`piece-${piece}`)),
    ...(brief ? [] : [area.mine === null ? say("no-mine") : say("mine-of", { seat: area.mine })]),
  ]);
</script>

<p>
  {#if !brief}<b>{nameOf(view, id)}</b>{/if}
  {#if area.empty}
    {say("empty")}
    <Changes changes={area.changes} {say} />
  {:else}
    <Cubes cubes={area.cubes} {say} />
  {/if}
  <span class="soft">{facts.join(" · ")}</span>
</p>
{#if !brief}
  <p class="soft">
    {say("neighbours", { place: area.neighbours.map((other) => nameOf(view, other)) })}
  </p>
{/if}
