<!-- Which worker goes to the selected space, and whether it takes the bonus. Or a pass. -->
<script lang="ts">
  import type { View } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { spotOf, variant } from "../gestures/placing";
  import Meeple from "../pieces/Meeple.svelte";
  import type { PlayerTurn } from "../view";

  let { view, turn, seat, say }: { view: View; turn: PlayerTurn; seat: number; say: Translate } =
    $props();

  const move = $derived(turn.selected ?? "");
  const bonus = $derived(move.includes(" bonus"));
  const grande = $derived(move.endsWith(" grande"));
  const withWorker = (big: boolean) => variant(spotOf(move), bonus, big);
  const toggled = $derived(variant(spotOf(move), !bonus, grande));
</script>

<div class="row">
  {#if move && move !== "pass"}
    {#each [false, true].filter((big) => turn.moves.includes(withWorker(big))) as big (big)}
      <button
        class="button"
        data-about={big ? "grande" : "worker"}
        aria-pressed={big === grande}
        onclick={() => turn.select(withWorker(big))}
      >
        <Meeple plain {seat} grande={big} />
        {big ? say("use-grande") : say("use-regular", { count: view.players[seat].idle })}
      </button>
    {/each}
    {#if turn.moves.includes(toggled)}
      <label data-about={view.solo ? "token" : "bonus"}>
        <input type="checkbox" checked={bonus} onchange={() => turn.select(toggled)} />
        {view.solo ? say("spend-token", { count: view.solo.tokens }) : say("take-bonus")}
      </label>
    {/if}
  {/if}
  {#if view.step === "place"}
    <button
      class={["button", "pass", { selected: move === "pass" }]}
      data-move="pass"
      data-about="pass"
      onclick={() => turn.pick("pass")}
    >
      {say("pass-button")}
    </button>
  {/if}
</div>

<style>
  div {
    gap: 0.3rem 0.4rem;
    font-size: 0.87rem;
    --meeple: 1.2rem;
  }
  .button {
    padding: 0 0.6rem;
  }
  [aria-pressed="true"] {
    border-color: var(--ink);
    background: var(--viti-active);
    box-shadow: inset 0 0 0 1px var(--ink);
  }
  label {
    display: flex;
    align-items: center;
    min-height: var(--tap);
  }
  .pass {
    margin-left: auto;
    padding: 0 1rem;
  }
</style>
