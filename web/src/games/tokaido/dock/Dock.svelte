<!--
  Beneath the road: the cards to choose from, and the move to confirm.
-->
<script lang="ts">
  import type { Preview, View } from "../../../api/generated/tokaido";
  import ConfirmBar from "../../../board-kit/ConfirmBar.svelte";
  import type { BoardProps } from "../../../board-kit/types";
  import { describe, fullName, pawnName } from "../describe/moves";
  import Amount from "../pieces/Amount.svelte";
  import { art } from "../pieces/art";
  import { isWalking } from "../view";
  import CardTray from "./CardTray.svelte";
  import SetsAndDonations from "./SetsAndDonations.svelte";

  interface Props extends BoardProps<View, Preview> {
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

  function standingOn(space: number): string {
    const pawns = view.pawns.flatMap((each, pawn) =>
      each.space === space ? [pawnName(view, pawn, say)] : [],
    );
    return pawns.length ? say("standing-here", { pawns }) : "";
  }
</script>

{#snippet stop(
  space: number,
  title: string,
  { coins, points, warning }: Partial<Preview> = {},
  more = "",
)}
  <div class="stop">
    <img src={art(`stop/${view.road[space].stop}`)} alt="" />
    <p>
      <b>{title}</b>
      <Amount {coins} {points} change {say} />
      {#if !warning}<span class="soft effect">{effectOf(space)} {more}</span>{/if}
    </p>
  </div>
{/snippet}

{#snippet preview(move: string)}
  {const gain = $derived(turn?.previews[move])}
  {#if walking}
    {@render stop(+move.split(" ")[1], describe(move, view, say), gain)}
  {:else}
    <b>{describe(move, view, say)}</b>
    <Amount coins={gain?.coins} points={gain?.points} change {say} />
    {#if view.step === "buy" && seating.options.souvenir_scoring === "at_end" && gain?.points}
      <span class="soft">{say("scored-at-end")}</span>
    {/if}
    {#if gain && gain.coins < 0}
      <span class="soft">
        {say("coins-left", { coins: view.players[frame.actor].coins + gain.coins })}
      </span>
    {/if}
    {#if gain?.temple_points}
      <span class="soft">{say("temple-rank-then", { points: gain.temple_points })}</span>
    {/if}
  {/if}
  {#if gain?.achievement}<p class="soft">{say("with-achievement")}</p>{/if}
  {#if gain?.warning}<p class="warning gives-up">{say(`gives-up-${gain.warning}`)}</p>{/if}
{/snippet}

{#if inspected !== null}
  {@render stop(inspected, fullName(view, inspected, say), {}, standingOn(inspected))}
{/if}

{#if turn || controls}
  <div class={["decision", { inspecting: walking && inspected !== null }]}>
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
    width: clamp(2rem, 6vw, 2.8rem);
  }
  .effect {
    display: block;
  }
  .decision {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 1rem;
    align-items: center;
  }
  /* Looking at a barred space is no mistake, so the reason is one more fact about it. */
  .inspecting :global(.trouble) {
    padding: 0;
    border: 0;
    background: none;
    font-size: 0.87rem;
  }
  .gives-up {
    font-weight: 700;
  }
  .words {
    position: sticky;
    bottom: -0.3rem;
    display: grid;
    flex: 1 1 18rem;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    min-width: 0;
    background: var(--card);
    line-height: 1.25;
    word-break: auto-phrase;
  }
</style>
