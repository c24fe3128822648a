<!--
  Beneath the road: the cards to choose from, and the move to confirm.
-->
<script lang="ts">
  import type { View } from "../../../api/generated/tokaido";
  import ConfirmBar from "../../../board-kit/ConfirmBar.svelte";
  import type { BoardProps } from "../../../board-kit/types";
  import { describe, placeName } from "../describe/moves";
  import Amount from "../pieces/Amount.svelte";
  import { art } from "../pieces/art";
  import { isWalking, type Gain } from "../view";
  import CardTray from "./CardTray.svelte";
  import SetsAndDonations from "./SetsAndDonations.svelte";

  interface Props extends BoardProps<View, Gain> {
    /** A space that was tapped to learn what it does. */
    inspected: number | null;
  }
  let { frame, seating, say, turn, controls, showRule, inspected }: Props = $props();

  const WARES_SHOWN = 3;
  const view = $derived(frame.view);
  const walking = $derived(isWalking(view));
  const hint = $derived.by(() => {
    if (view.step === "go" && view.pawns[view.pawn].space === view.start)
      return say("hint-set-out");
    return say(`hint-${view.step}`, { coins: view.players[frame.actor].coins });
  });

  function effectOf(space: number): string {
    const { stop } = view.road[space];
    const count = view.piles.souvenirs;
    if (turn && view.step === "neutral") return say("neutral-does", { at: stop });
    if (stop === "village" && walking && count < WARES_SHOWN) return say("last-wares", { count });
    return say(space === view.start ? "does-start" : `does-${stop}`);
  }
</script>

{#snippet stop(space: number, title: string, gain: Gain = {})}
  <div class="stop">
    <img src={art(`stop/${view.road[space].stop}`)} alt="" />
    <p>
      <b>{title}</b>
      <Amount {...gain} change {say} /><br /><span class="soft">{effectOf(space)}</span>
    </p>
  </div>
{/snippet}

{#snippet preview(move: string)}
  {const gain = $derived(turn?.previews[move])}
  {#if walking}
    {@render stop(+move.split(" ")[1], describe(move, view, say), gain)}
  {:else}
    <b>{describe(move, view, say)}</b>
    <Amount {...gain} change {say} />
    {#if view.step === "buy" && seating.options.souvenir_scoring === "at_end" && gain?.points}
      <span class="soft">{say("scored-at-end")}</span>
    {/if}
  {/if}
{/snippet}

{#if inspected !== null}
  {@render stop(inspected, placeName(view, inspected, say))}
{/if}

{#if turn || controls}
  <div class="decision">
    {#key view.step}<CardTray {view} {turn} {say} />{/key}
    <div class="words">
      <SetsAndDonations {view} {say} />
      {#if controls}
        {@render controls()}
      {:else if turn}
        <ConfirmBar {turn} {hint} {preview} {showRule} />
      {/if}
    </div>
  </div>
{/if}

<style>
  .stop {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    line-height: 1.3;
  }
  img {
    width: 2.8rem;
  }
  .decision {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 1rem;
    align-items: center;
  }
  .words {
    position: sticky;
    bottom: -0.55rem;
    display: grid;
    flex: 1 1 18rem;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    min-width: 0;
    background: var(--card);
    word-break: auto-phrase;
  }
</style>
