<!-- The links printed between cities. -->
<script lang="ts">
  import Disc from "./Disc.svelte";
  import { shift } from "./geometry";
  import { ownerColour } from "./paint";
  import type { Special } from "./specials";
  import type { View } from "./view";

  interface Props {
    view: View;
    placed: Special[];
    /** The ids of those that may be tapped, and of those that are chosen. */
    open: string[];
    lit: (string | null)[];
  }
  let { view, placed, open, lit }: Props = $props();

  const ownerOf = (id: string) => view.links.find((link) => link.special === id)?.owner ?? null;
</script>

{#each placed as { id, path } (id)}
  {const owner = $derived(ownerOf(id))}
  {#if lit.includes(id)}<path d={path} stroke="#ffc400" stroke-width="9" />{/if}
  <path
    d={path}
    stroke={owner === null ? "#27507a" : ownerColour(owner)}
    stroke-width={owner === null ? 2 : 3.5}
    stroke-dasharray={owner === null ? "3 2.5" : undefined}
  />
{/each}
{#each placed as { id, cost, at } (id)}
  {const owner = $derived(ownerOf(id))}
  <g data-special={id} data-about="special">
    {#if open.includes(id) || lit.includes(id)}
      <circle transform={shift(at)} r="10.5" fill="#ffc400" />
    {/if}
    {#if owner === null}
      <circle transform={shift(at)} r="7.5" fill="#fffdf6" stroke="#27507a" />
      <text transform={shift(at)} y="3">${cost}</text>
    {:else}
      <Disc {owner} {at} />
    {/if}
    <circle class="mark" transform={shift(at)} r="10" fill="none" />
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
    stroke: #d6246e;
    stroke-width: 3;
  }
  text {
    fill: #27507a;
    font-size: 8.5px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
