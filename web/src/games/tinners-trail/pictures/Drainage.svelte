<!-- What an adit or a train does to the areas round it. -->
<script lang="ts">
  import Cube from "../pieces/Cube.svelte";
  import { ICON_PATHS } from "../pieces/icons";

  let { piece }: { piece: "adit" | "train" } = $props();

  /** For each area from left to right, the change to its tin, copper and water. */
  const CHANGES = {
    adit: [
      ["+1", "+1", "−1"],
      ["+1", "+1", "−1"],
    ],
    train: [
      ["", "", "−1"],
      ["", "", "−2"],
      ["", "", "−1"],
    ],
  };
  const width = $derived(200 / CHANGES[piece].length);
</script>

<svg viewBox="-1 -1 202 80" aria-hidden="true">
  {#each CHANGES[piece] as changes, area (area)}
    <rect x={area * width} {width} height="78" rx="6" />
    <g transform="translate({(area + 0.5) * width} 48)">
      {#each changes as count, kind (kind)}
        {#if count}
          <g transform="translate({piece === 'adit' ? (kind - 1) * 27 : 0})">
            <Cube {kind} count="" /><text y="23">{count}</text>
          </g>{/if}
      {/each}
    </g>
  {/each}
  {#if piece === "adit"}
    <rect class="piece" x="70" y="17" width="60" height="8" rx="2" />
  {:else}
    <path class="piece" d={ICON_PATHS.train} transform="translate(86 6) scale(1.2)" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 16rem;
    max-width: 100%;
  }
  rect {
    fill: var(--tinners-area);
    stroke: var(--tinners-area-border);
  }
  text {
    fill: var(--ink);
    font-size: 12px;
    font-weight: 700;
    text-anchor: middle;
  }
  .piece {
    fill: var(--ink);
    stroke: none;
  }
</style>
