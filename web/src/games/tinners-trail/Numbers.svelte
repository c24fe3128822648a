<!-- The numbers of the gesture in hand: a bid, the ore to dig, or a stack of pumps. -->
<script lang="ts">
  import Stepper from "../../shell/Stepper.svelte";
  import type { Turn } from "../../shell/types";
  import type { Words } from "../../shell/words.svelte";
  import Cubes from "./Cubes.svelte";
  import { NO_MORE_PUMPS, type Draft } from "./draft.svelte";
  import { KINDS, type Preview } from "./view";

  let { draft, turn, say }: { draft: Draft; turn: Turn<Preview>; say: Words } = $props();

  const { view } = $derived(draft);
  const bids = $derived(
    turn.moves.filter((move) => move.startsWith("bid ")).map((move) => +move.slice(4)),
  );
  const least = $derived(turn.previews[turn.selected ?? ""]?.least ?? bids[0]);
  const most = $derived(turn.previews[turn.selected ?? ""]?.most ?? bids.at(-1));

  function bid(sum: number) {
    draft.bid = sum;
    if (view.step === "bid") draft.action = "bid";
    draft.select();
  }

  function takeStack(size: number) {
    draft.stack = size;
    draft.areas = draft.areas.slice(0, size);
    draft.select();
  }
</script>

{#if least !== undefined && most !== undefined}
  {const label = $derived(say(view.high_bidder === null ? "opening-bid" : "your-bid"))}
  <div class="row bidding" data-about="auction">
    <span class="soft">{label}</span>
    <Stepper
      {label}
      canLower={draft.bid > least}
      canRaise={draft.bid < most}
      onstep={(by) => bid(draft.bid + by)}
    >
      £{draft.bid}
    </Stepper>
    <input
      type="range"
      min={least}
      max={most}
      aria-label={label}
      bind:value={() => draft.bid, bid}
    />
    {#if turn.moves.includes("drop")}
      <button class="button" aria-pressed={draft.action === "bid"} onclick={() => bid(draft.bid)}>
        {say("bid")}
      </button>
      <button
        class="button"
        aria-pressed={draft.action === "drop"}
        onclick={() => turn.pick("drop")}
      >
        {say("drop")}
      </button>
    {/if}
  </div>
{:else if draft.action === "dig" && turn.selected}
  <div class="row" data-about="dig capacity">
    {#each draft.load as count, ore (ore)}
      <Stepper
        label={say(`ore-${KINDS[ore]}`)}
        canLower={count > 0}
        canRaise={count < 5}
        onstep={(by) => draft.adjust(ore, by)}
      >
        <Cubes cubes={ore ? [null, count] : [count]} {say} />
      </Stepper>
    {/each}
  </div>
{:else if draft.action === "pumps" || view.step === "pump"}
  <div class="row" data-about="pumps">
    {#each draft.action === "pumps" ? new Set(view.stacks) : [] as count (count)}
      <button class="button" aria-pressed={count === draft.stack} onclick={() => takeStack(count)}>
        {say("stack", { count })}
      </button>
    {/each}
    <b>{say("pumps-left", { count: draft.stack - draft.areas.length })}</b>
    {#if view.step === "pump"}
      <button
        class="button"
        aria-pressed={turn.selected === NO_MORE_PUMPS}
        onclick={() => turn.pick(NO_MORE_PUMPS)}
      >
        {say("move-pump-nothing")}
      </button>
    {/if}
  </div>
{/if}

<style>
  .row {
    gap: 0.4rem 0.8rem;
    justify-content: center;
    padding: 2px;
  }
  input {
    flex: 1 1 6rem;
    max-width: 18rem;
    min-height: 2rem;
  }
  [aria-pressed="true"] {
    border-color: var(--red);
    box-shadow: 0 0 0 2px var(--red);
  }
</style>
