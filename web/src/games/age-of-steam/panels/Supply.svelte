<!-- The key to the map, and what is left in the box. -->
<script lang="ts">
  import type { View } from "../../../api/generated/age-of-steam";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { stopName } from "../describe/places";
  import { ownerColour } from "../pieces/appearance";
  import Cube from "../pieces/Cube.svelte";

  let { view, say }: { view: View; say: Translate } = $props();

  const LAND = {
    plain: "var(--steam-plain)",
    river: "var(--steam-river)",
    mountain: "var(--steam-mountain)",
    water: "var(--steam-water)",
    "half-water": "linear-gradient(135deg, var(--steam-plain) 50%, var(--steam-water) 0)",
    brown: "var(--steam-brown-city)",
  };
  const present = $derived(
    new Set([...Object.values(view.map.terrain), ...view.stops.map(({ colour }) => colour)]),
  );
  const key = $derived({
    ...Object.fromEntries(Object.entries(LAND).filter(([name]) => present.has(name))),
    open: ownerColour(null),
    ...(view.discs ? { state: ownerColour("state") } : {}),
  });
</script>

<section class="panel soft">
  <ul class="row">
    {#each Object.entries(key) as [name, colour] (name)}
      <li data-about={name === "open" ? "unowned" : name}>
        <i class={name} style:background={colour}></i>
        {say(`legend-${name}`)}
      </li>
    {/each}
    {#if view.stops.some((stop) => stop.also_accepts?.includes("white"))}
      <li data-about="cotton cotton-port"><Cube colour="white" alone /> {say("legend-cotton")}</li>
    {/if}
  </ul>
  {#if view.extra_cube && view.round <= view.extra_cube.last_round}
    {const { city, last_round: round } = $derived(view.extra_cube)}
    <p data-about="SU-9">{say("legend-extra-cube", { to: stopName(view, city), round })}</p>
  {/if}
  {#if view.map.second_hand}<p>{say("second-hand")}</p>{/if}
</section>
<details class="panel">
  <summary>{say("supply")}</summary>
  <p class="row" data-about="AS-6">
    {say("bag")}
    {#each Object.entries(view.bag) as [colour, count] (colour)}
      <span><Cube {colour} alone /> {say(`colour-${colour}`)} <b>{count}</b></span>
    {/each}
  </p>
  <ul class="stock">
    {#each Object.entries(view.tiles) as [tile, count] (tile)}
      <li data-about={tile}>{say(`tile-${tile}`)} <b>{count}</b></li>
    {/each}
    <li data-about="town-disc">{say("town-discs")} <b>{view.town_discs}</b></li>
  </ul>
</details>

<style>
  .row {
    gap: 0 1rem;
  }
  i {
    display: inline-block;
    width: 1rem;
    height: 1rem;
    border: 1px solid var(--steam-outline);
    vertical-align: middle;
  }
  .open,
  .state {
    height: 0.4rem;
  }
  summary {
    align-content: center;
    min-height: var(--tap);
  }
  details p {
    margin: 0.5rem 0;
  }
  .stock {
    columns: 14rem;
    font-size: 0.87rem;
  }
</style>
