<!-- The pictures that show the figures of a data file. -->
<script lang="ts" module>
  export const FIGURES = ["TT-7", "TT-11", "TT-19", "TT-21", "TT-23", "TT-58", "investment-strip"];
</script>

<script lang="ts">
  import type { View } from "../../../api/generated/tinners-trail";
  import type { Translate } from "../../../i18n/messages.svelte";
  import AreaMap from "../board/AreaMap.svelte";
  import Cubes from "../pieces/Cubes.svelte";
  import Icon from "../pieces/Icon.svelte";
  import { KINDS, ROUND_NUMBERS } from "../view";
  import Figures from "./Figures.svelte";
  import PriceTable from "./PriceTable.svelte";

  interface Props {
    id: string;
    view: View;
    stacks: number[];
    /** How many of each development every round offers. */
    supply: Record<string, number[]>;
    ownBoard: boolean;
    say: Translate;
  }
  let { id, view, stacks, supply, ownBoard, say }: Props = $props();

  const offered = $derived<Record<string, (string | number)[]>>({
    ...(id === "TT-21" && supply),
    pumps: stacks.map((_, round) => stacks.slice(0, round + 1).join("·")),
  });
  const rows = $derived(view.investments.toReversed());
</script>

{#if id === "TT-7"}
  <Figures rows={view.dice}>
    {#snippet label(die)}
      <Cubes cubes={KINDS.map((_, kind) => (kind === die ? "" : null))} {say} />
      {say(`ore-${KINDS[die]}`)}
    {/snippet}
  </Figures>
{:else if id === "TT-11"}
  <div class="map"><AreaMap {view} {ownBoard} {say} /></div>
{:else if id === "TT-19"}
  <PriceTable {view} {say} />
{:else if id === "TT-58"}
  <Figures headed rows={[ROUND_NUMBERS, ...rows.map(({ points }) => points)]}>
    {#snippet label(row)}{row ? `£${rows[row - 1].cost}` : say("guide-round")}{/snippet}
  </Figures>
{:else if id === "investment-strip"}
  <Figures
    headed
    rows={[
      view.investments.map(({ cost }) => `£${cost}`),
      ...ROUND_NUMBERS.map((round) => view.investments.map(({ points }) => points[round - 1])),
    ]}
  >
    {#snippet label(round)}{round ? say("round-short", { round }) : ""}{/snippet}
  </Figures>
{:else}
  <Figures headed rows={[ROUND_NUMBERS, ...Object.values(offered)]}>
    {#snippet label(row)}
      {const piece = $derived(Object.keys(offered)[row - 1])}
      {#if row}<Icon {piece} /> {say(`action-${piece}`)}{:else}{say("guide-round")}{/if}
    {/snippet}
  </Figures>
{/if}

<style>
  .map {
    width: 44rem;
    max-width: 100%;
  }
</style>
