<!-- The dock's buttons for the pending decision. -->
<script lang="ts">
  import { signed } from "../../../i18n/format";
  import { rovingTabStop } from "../../../ui/keyboard.svelte";
  import SeatMark from "../../../ui/SeatMark.svelte";
  import { describe } from "../describe/moves";
  import { lineName, stopName } from "../describe/places";
  import type { ChoiceProps } from "../gestures/selection.svelte";
  import { routeDrafts } from "../gestures/routes";
  import GoodsDisplay from "../panels/GoodsDisplay.svelte";
  import { effectOf } from "../view";
  import Bids from "./Bids.svelte";
  import Builds from "./Builds.svelte";
  import Deliveries from "./Deliveries.svelte";
  import IncomeGains from "./IncomeGains.svelte";
  import MoveButton from "./MoveButton.svelte";
  import Removals from "./Removals.svelte";

  let props: ChoiceProps = $props();
  const { selection, turn, say } = $derived(props);

  const { view, focus } = $derived(selection);
</script>

{#if view.step === "place"}
  <GoodsDisplay {view} {selection} {say} />
{:else if view.step === "shares"}
  <div class="choices shares" role="toolbar" aria-label={say("shares")} {@attach rovingTabStop}>
    {#each selection.listed("shares").map(Number) as count (count)}
      <MoveButton {selection} move="shares {count}">
        {#if count}+{count}<span class="unseen">{say("shares")}</span>
        {:else}{say("move-shares", { count })}{/if}
      </MoveButton>
    {/each}
  </div>
{:else}
  <div class={["choices", view.step]}>
    {#if view.step === "bid"}
      <Bids {...props} />
    {:else if view.step === "action"}
      {#each view.actions as action (action)}
        {const holder = $derived(view.players.findIndex((player) => player.action === action))}
        <MoveButton {selection} move="action {action}" class="card">
          <b>{say(`action-${action}`)}</b>
          <small>{say(effectOf(view, action))}</small>
          {#if holder >= 0}
            <span class="holder" role="img" aria-label={say("taken-by", { seat: holder })}>
              <SeatMark seat={holder} />
            </span>
          {/if}
        </MoveButton>
      {/each}
    {:else if view.step === "build" || view.step === "lay"}
      <Builds {...props} />
    {:else if view.step === "route"}
      {#each routeDrafts(selection) as draft (draft.moves.join())}
        <button
          class="button"
          aria-pressed={focus.draft?.moves.join() === draft.moves.join()}
          onclick={() => selection.offer(draft)}
        >
          → {stopName(view, draft.route!.stops.at(-1)!)}
          <IncomeGains gains={draft.route!.gains} {say} />
        </button>
      {/each}
    {:else if view.step === "deurbanize"}
      <Removals {...props} />
    {:else if view.step === "nationalise"}
      {#each turn.moves as move (move)}
        {const { link, cash, points = 0 } = $derived(turn.previews[move])}
        <MoveButton {selection} {move} class="card">
          <b>{lineName(view, link!.stops)}</b>
          <small>
            <span class="returns">{say("returns", { cash })} ·</span>
            {say("returns-points", { points: signed(points) })}
          </small>
        </MoveButton>
      {/each}
    {:else}
      {#if view.step === "move"}<Deliveries {...props} />{/if}
      {#each turn.moves.filter((move) => !move.startsWith("ship ")).reverse() as move (move)}
        <MoveButton {selection} {move}>{describe(move, turn.previews[move], view, say)}</MoveButton>
      {/each}
    {/if}
  </div>
{/if}

<style>
  .choices {
    display: flex;
    gap: 0.35rem;
    align-items: center;
    padding: 3px;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  .choices > :global(*) {
    position: relative;
    flex: none;
  }
  .choices :global(.button) {
    gap: 0.25rem;
    padding: 0 0.6rem;
    outline-offset: 0;
  }
  .choices :global(.tile) {
    padding: 0 0.4rem 0 0.15rem;
  }
  .choices :global([aria-pressed="true"]) {
    border-color: var(--ink);
    background: var(--glow);
    box-shadow: 0 0 0 1px var(--ink);
  }
  .choices :global(.card) {
    flex-direction: column;
    gap: 0;
    padding: 0.2rem 0.3rem;
    font-size: 0.92rem;
    line-height: 1.2;
    word-break: auto-phrase;
  }
  .choices :global(small) {
    font-size: 0.74rem;
    font-weight: 400;
  }
  .action,
  .nationalise {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6.8rem, 1fr));
    align-items: stretch;
  }
  .action :global(.card) {
    justify-content: start;
  }
  .move,
  .build :global(.card) {
    font-size: 0.85rem;
  }
  .holder {
    position: absolute;
    right: -2px;
    bottom: -2px;
    display: flex;
  }
  @media (max-width: 899px) {
    .choices:not(.shares, .build, .action) {
      flex-wrap: wrap;
      max-height: 10rem;
    }
    .build,
    .keep {
      font-size: 0.85rem;
    }
    :is(.move, .keep) > :global(.button) {
      flex: 1 1 0;
      padding: 0 0.3rem;
      line-height: 1.2;
      word-break: auto-phrase;
    }
    /* One row, which leaves the map in sight. The chosen link's returns are shown below it. */
    .nationalise {
      grid-template-columns: repeat(auto-fit, minmax(5.2rem, 1fr));
    }
    .nationalise b {
      font-size: 0.76rem;
    }
    .returns {
      display: none;
    }
  }
  /* The map needs the room, and the preview says what the chosen action does. */
  @media (max-height: 700px) {
    .action small {
      display: none;
    }
    .action :global(.card) {
      justify-content: center;
    }
  }
</style>
