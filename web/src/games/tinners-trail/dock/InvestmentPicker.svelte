<!-- This round's column of the investment table, to buy from. -->
<script lang="ts">
  import type { View } from "../../../api/generated/tinners-trail";
  import type { Turn } from "../../../board-kit/types";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { arrows } from "../../../ui/keyboard.svelte";
  import SeatMark from "../../../ui/SeatMark.svelte";

  let { view, turn, say }: { view: View; turn: Turn; say: Translate } = $props();

  const tabStop = $derived(turn.selected ?? turn.moves[0]);
  const choice = (move: string) => ({
    class: ["box", { open: turn.moves.includes(move) }],
    "aria-pressed": turn.selected === move,
    tabindex: move === tabStop ? 0 : -1,
    onclick: () => turn.pick(move),
  });
</script>

<div
  class="boxes"
  role="toolbar"
  data-about="investment"
  aria-label={say("investments")}
  {@attach arrows(".box")}
>
  {#each view.investments as { cost, points, cubes } (cost)}
    <button {...choice(`invest ${cost}`)}>
      <span>£{cost}</span>
      <b>{say("vp", { points: points[view.round - 1] })}</b>
      <span class="cubes">
        {#each cubes[view.round - 1] as seat, cube (cube)}<SeatMark {seat} />{/each}
      </span>
      {#if !turn.moves.includes(`invest ${cost}`)}<span class="unseen">
          {say("unavailable")}
        </span>{/if}
    </button>
  {/each}
  <button {...choice("invest nothing")}>{say("move-invest-nothing")}</button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.6rem, 1fr));
    gap: 0.4rem;
  }
  div :global(.box) {
    min-height: 3.8rem;
    padding: 0 0.2rem;
    font-size: 0.92rem;
    word-break: auto-phrase;
  }
</style>
