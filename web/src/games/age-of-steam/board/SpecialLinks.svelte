<!-- The links printed between cities. -->
<script lang="ts">
  import type { View } from "../../../api/generated/age-of-steam";
  import { ownerColour } from "../pieces/appearance";
  import Disc from "../pieces/Disc.svelte";
  import { translate } from "./geometry";
  import { markGrowth, showsFigures } from "./legibility";
  import type { Special } from "./specialLinkPlacement";

  interface Props {
    view: View;
    placed: Special[];
    /** The ids of those that may be tapped, that are chosen, and that have just been used. */
    open: string[];
    chosen?: (string | null)[];
    recent?: (string | null)[];
    scale: number;
  }
  let { view, placed, open, chosen = [], recent = [], scale }: Props = $props();

  const highlighted = $derived([...chosen, ...recent]);
  const ownerOf = (id: string) => view.links.find((link) => link.special === id)?.owner ?? null;
</script>

{#each placed as { id, path } (id)}
  {const owner = $derived(ownerOf(id))}
  {#if highlighted.includes(id)}<path d={path} stroke="var(--steam-glow)" stroke-width="9" />{/if}
  <path
    d={path}
    stroke={owner === null ? "var(--steam-special-link)" : ownerColour(owner)}
    stroke-width={owner === null ? 2 : 3.5}
    stroke-dasharray={owner === null ? "3 2.5" : undefined}
  />
{/each}
{#each placed as { id, cost, at, size } (id)}
  {const owner = $derived(ownerOf(id))}
  <g
    data-special={id}
    data-selected={chosen.includes(id) ? "" : undefined}
    data-about="special"
    transform="{translate(at)} scale({Math.max(size, markGrowth(scale))})"
  >
    {#if size > 1}<circle r="16" fill="#0000" />{/if}
    {#if open.includes(id) || highlighted.includes(id)}
      <circle r="11" fill="var(--steam-glow)" />
    {/if}
    {#if owner === null}
      <circle r="8.6" fill="var(--steam-stop)" stroke="var(--steam-special-link)" />
      {#if showsFigures(size * scale)}<text y="4">${cost}</text>{/if}
    {:else}
      <Disc {owner} at={[0, 0]} numbered={showsFigures(size * scale)} />
    {/if}
    <circle class="mark" r="10.5" fill="none" />
  </g>
{/each}

<style>
  path {
    fill: none;
    pointer-events: none;
  }
  g {
    cursor: pointer;
  }
  g:global([data-pointed]) {
    outline: none !important;
  }
  g:global([data-pointed]) .mark {
    stroke: var(--steam-focus);
    stroke-width: 3;
  }
  text {
    fill: var(--steam-special-link);
    font-size: 11px;
    letter-spacing: -0.04em;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
