<!--
  Beneath the road: the cards to choose from, and the move to confirm.
-->
<script lang="ts">
  import type { Preview, View } from "../../../api/generated/tokaido";
  import ConfirmBar from "../../../board-kit/ConfirmBar.svelte";
  import type { BoardProps } from "../../../board-kit/types";
  import { actionsAt } from "../crossroads/actions";
  import AmuletRow from "../crossroads/AmuletRow.svelte";
  import StopActions from "../crossroads/StopActions.svelte";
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
    return say(`hint-${hintKey()}`, { coins: view.players[frame.actor].coins });
  });

  function hintKey(): string {
    const { crossroads, step } = view;
    if (step === "choose" && crossroads?.both_actions && !crossroads.paying_with)
      return crossroads.actions_taken.length ? "choose-second" : "choose-first";
    return crossroads?.paying_with ?? step;
  }

  /** Whether a space is described by its two actions. The neutral traveller takes neither. */
  function hasTwoActions(space: number): boolean {
    return actionsAt(view, view.road[space].stop).length > 0 && !(turn && view.step === "neutral");
  }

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
  { coins, points, warning, actions }: Partial<Preview> = {},
  more = "",
)}
  <div class="stop">
    <img src={art(`stop/${view.road[space].stop}`)} alt="" />
    <p>
      <b>{title}</b>
      <Amount {coins} {points} change {say} />
      {#if hasTwoActions(space)}
        <span class="effect">
          <StopActions {view} stop={view.road[space].stop} previews={actions} {say} />
          <span class="soft">{more}</span>
        </span>
      {:else if !warning}
        <span class="soft effect">{effectOf(space)} {more}</span>
      {/if}
    </p>
  </div>
{/snippet}

{#snippet preview(move: string)}
  {const gain = $derived(turn?.previews[move])}
  {const [verb, thing] = $derived(move.split(" "))}
  {#if verb === "use"}
    <b>{describe(move, view, say)}</b>
    {#if thing === "devotion" && view.step === "choose"}
      <!-- The bathhouse is then the only move, so the table makes it at once. -->
      <span class="soft effect">{say("devotion-buys-bathhouse")}</span>
    {:else if thing !== "nothing"}
      <span class="soft effect">{say(`effect-${thing}`)}</span>
    {/if}
  {:else if walking}
    {@render stop(+thing, describe(move, view, say), gain)}
  {:else}
    <b>{describe(move, view, say)}</b>
    <Amount coins={gain?.coins} points={gain?.points} change {say} />
    {#if ["buy", "legend"].includes(view.step) && seating.options.souvenir_scoring === "at_end" && gain?.points}
      <span class="soft">{say("scored-at-end")}</span>
    {/if}
    {#if gain && gain.coins < 0}
      <span class="soft">
        {say("coins-left", { coins: view.players[frame.actor].coins + gain.coins })}
      </span>
    {/if}
    {#if gain?.so_far !== undefined}
      <span class="soft">{say("calligraphy-so-far", { points: gain.so_far })}</span>
    {/if}
    {#if gain?.temple_points}
      <span class="soft">{say("temple-rank-then", { points: gain.temple_points })}</span>
    {/if}
  {/if}
  {#if gain?.achievement}<p class="soft">{say("with-achievement")}</p>{/if}
  {#if gain?.amulet}<p class="warning">{say("spends-amulet", { amulet: gain.amulet })}</p>{/if}
  {#if gain?.warning}<p class="warning gives-up">{say(`gives-up-${gain.warning}`)}</p>{/if}
{/snippet}

{#if inspected !== null}
  {@render stop(inspected, fullName(view, inspected, say), {}, standingOn(inspected))}
{/if}

{#if turn || controls}
  <div class={["decision", { inspecting: walking && inspected !== null }]}>
    {#key view.step}<CardTray {view} {turn} {say} />{/key}
    {#if turn}<AmuletRow {view} {turn} {say} />{/if}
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
