<!-- The legal tiles for one hex: one button for each kind, and one to turn the chosen tile. -->
<script lang="ts">
  import type { PricedTile } from "../../../api/generated/age-of-steam";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { Grid } from "../board/geometry";
  import { tileName } from "../describe/moves";
  import type { BoardSelection } from "../gestures/selection.svelte";
  import { tileDraft } from "../gestures/taps";
  import Rails from "../pieces/Rails.svelte";

  interface Props {
    selection: BoardSelection;
    tiles: PricedTile[];
    actor: number;
    say: Translate;
  }
  let { selection, tiles, actor, say }: Props = $props();

  const grid = $derived(new Grid(selection.view.map.pointy));
  const chosen = $derived(tiles.find((tile) => tile.move === selection.focus.draft?.tile?.move));
  const kinds = $derived(
    [...new Set(tiles.map(({ tile }) => tile))]
      .map((kind) => tiles.filter(({ tile }) => tile === kind))
      .sort((a, b) => a[0].cost - b[0].cost),
  );
  const turns = $derived(kinds.find((kind) => kind[0].tile === chosen?.tile) ?? []);

  function show(tile: PricedTile) {
    selection.setFocus({ hex: tile.hex, draft: tileDraft(selection, tile) });
  }

  function rotate() {
    show(turns[(turns.indexOf(chosen!) + 1) % turns.length]);
  }
</script>

<button class="button" aria-label={say("rotate")} disabled={turns.length < 2} onclick={rotate}>
  ↻<span>{say("rotate")}</span>
</button>
{#each kinds as kind (kind[0].tile)}
  {const here = $derived(kind === turns)}
  {const tile = $derived(here ? chosen! : kind[0])}
  <button
    class="button tile"
    data-tile={tile.tile}
    data-about={tile.move.startsWith("exits") && !tile.tile.startsWith("town")
      ? "town-disc"
      : tile.tile}
    data-move={tile.move}
    aria-pressed={here}
    aria-label="{tileName(tile.tile, tile.move, selection.view, say)} ${tile.cost}"
    onclick={() => (here ? rotate() : show(tile))}
  >
    <svg viewBox="-31 -31 62 62" aria-hidden="true">
      <path
        d={grid.outline("0,0")}
        fill="var(--steam-plain)"
        stroke="var(--steam-outline)"
        stroke-width="1.5"
      />
      <Rails pieces={tile.pieces.map((edges) => ({ hex: "0,0", edges }))} owner={actor} {grid} />
      {#if tile.move.startsWith("exits")}
        <circle r="8" fill="var(--steam-stop)" stroke="var(--steam-ink)" stroke-width="2" />
      {/if}
    </svg>
    ${tile.cost}
  </button>
{/each}

<style>
  svg {
    width: 2.5rem;
  }
  @media (max-width: 899px) {
    span {
      display: none;
    }
  }
</style>
