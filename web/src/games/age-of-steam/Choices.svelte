<!-- The dock's buttons for the pending decision. -->
<script lang="ts">
  import SeatMark from "../../shell/SeatMark.svelte";
  import type { Turn } from "../../shell/types";
  import type { Words } from "../../shell/words.svelte";
  import Cube from "./Cube.svelte";
  import Gains from "./Gains.svelte";
  import Goods from "./Goods.svelte";
  import type { Hand } from "./hand.svelte";
  import { offerDraft, offersFrom, routeDrafts, tapCube, tilesAt } from "./taps";
  import Tiles from "./Tiles.svelte";
  import { stopOf, type Preview } from "./view";
  import { describe, stopName } from "./wording";

  interface Props {
    hand: Hand;
    turn: Turn<Preview>;
    actor: number;
    say: Words;
  }
  let { hand, turn, actor, say }: Props = $props();

  const QUICK_BIDS = 5;
  /** By a move's first word, what it is in the reference. */
  const ABOUT: Record<string, string> = {
    shares: "share",
    bid: "auction",
    drop: "AS-16 AS-19",
    pass: "AS-17",
    done: "AS-28 AS-40",
    token: "token",
    link: "special",
    engine: "AS-45 engine",
    wait: "AS-44",
    produce: "AS-53",
    keep: "SC-16",
  };
  const { view, focus } = $derived(hand);
  const tiles = $derived(tilesAt(hand, focus.hex));
  const offers = $derived(
    [...offersFrom(hand, focus.stop)].sort((a, b) => a[1].total - b[1].total),
  );
  const between = (stops: string[]) => stops.map((stop) => stopName(view, stop)).join("–");
  const bids = $derived(hand.listed("bid"));
  const words = (move: string) => describe(move, turn.previews[move], view, say);
  const pressed = (move: string) => !focus.draft && turn.selected === move;
  const among = (...moves: string[]) => moves.filter((move) => turn.moves.includes(move));
  const intoSight = (chip: HTMLElement) =>
    chip.scrollIntoView({ block: "nearest", inline: "nearest" });
</script>

{#snippet chip(move: string, label = words(move))}
  <button
    class={["button chip", { minor: move.startsWith("link ") }]}
    data-move={move}
    data-about={ABOUT[move.split(" ")[0]]}
    aria-pressed={pressed(move)}
    {@attach pressed(move) && intoSight}
    onclick={() => hand.pick(move)}
  >
    {label}
  </button>
{/snippet}

{#snippet card(move: string, title: string, note: string, holder = -1)}
  <button
    class={["button chip card", { taken: holder >= 0 }]}
    data-move={move}
    data-about={move.startsWith("action ") ? move.split(" ")[1] : "SC-19 state"}
    aria-pressed={pressed(move)}
    onclick={() => hand.pick(move)}
  >
    <b>{title}</b>
    {#if holder >= 0}<span class="holder"><SeatMark seat={holder} /></span>{/if}
    <small>{note}</small>
  </button>
{/snippet}

{#snippet cancel()}
  <button class="button" aria-label={say("cancel")} onclick={() => hand.point({})}>✕</button>
{/snippet}

{#if view.step === "place"}
  <Goods {view} {hand} {say} />
{:else}
  <div class={["choices", view.step]}>
    {#if view.step === "shares"}
      {#each hand.listed("shares") as count (count)}
        {@render chip(`shares ${count}`, +count ? `+${count}` : words("shares 0"))}
      {/each}
    {:else if view.step === "bid"}
      {#each among("drop", "pass") as move (move)}{@render chip(move)}{/each}
      {#each bids.slice(0, QUICK_BIDS) as amount (amount)}
        {@render chip(`bid ${amount}`, `$${amount}`)}
      {/each}
      {#if bids.length > QUICK_BIDS}
        <select
          aria-label={say("other-bid")}
          bind:value={
            () => bids.slice(QUICK_BIDS).find((amount) => pressed(`bid ${amount}`)) ?? "",
            (amount) => turn.select(`bid ${amount}`)
          }
        >
          <option value="" disabled>{say("other-bid")}</option>
          {#each bids.slice(QUICK_BIDS) as amount (amount)}
            <option value={amount}>${amount}</option>
          {/each}
        </select>
      {/if}
    {:else if view.step === "action"}
      {#each view.actions as action (action)}
        {const holder = $derived(view.players.findIndex((player) => player.action === action))}
        {@render card(`action ${action}`, say(`action-${action}`), say(`does-${action}`), holder)}
      {/each}
    {:else if focus.urbanizing}
      {@render cancel()}
      {#each hand.listed("urbanize").filter((e) => e.startsWith(`${focus.stop} `)) as each (each)}
        {const move = $derived(`urbanize ${each}`)}
        {const column = $derived(view.display.find(({ id }) => id === each.split(" ")[1])!)}
        <button
          class="button chip"
          data-move={move}
          data-about="new-city-{column.id}"
          aria-label={words(move)}
          aria-pressed={pressed(move)}
          onclick={() => turn.pick(move)}
        >
          <Cube colour={column.new_city_colour!} alone />{column.id.toUpperCase()}
        </button>
      {/each}
    {:else if tiles.length || offers.length}
      {#if view.step === "build"}{@render cancel()}{/if}
      {#if tiles.length}<Tiles {hand} {tiles} {actor} {say} />{/if}
      {#each offers as [stop, offer] (stop)}
        <button
          class="button chip"
          aria-pressed={focus.draft?.offer === offer}
          onclick={() => hand.offer(offerDraft(offer), { stop: focus.stop })}
        >
          → {stopName(view, stop)} ${offer.total}
        </button>
      {/each}
    {:else if view.step === "build"}
      <span class="soft left">{say("builds-left", { count: view.builds_left })}</span>
      {#if hand.listed("urbanize").length}
        <button
          class="button urge"
          data-about="new-city"
          onclick={() => hand.point({ urbanizing: true })}
        >
          {say("urbanize")}
        </button>
      {/if}
      {#each among("done", "token build") as move (move)}{@render chip(move)}{/each}
      {#each view.map.special_links as { id, stops, cost } (id)}
        {#each among(`link ${id}`) as move (move)}
          {@render chip(move, `${between(stops)} $${cost}`)}
        {/each}
      {/each}
    {:else if view.step === "route" || (view.step === "move" && focus.stop)}
      {#if focus.stop}
        {const start = $derived(focus.stop)}
        {@render cancel()}
        {#each new Set(stopOf(view, start).cubes) as colour (colour)}
          <button
            class={["button chip", { taken: !turn.moves.includes(`ship ${start} ${colour}`) }]}
            aria-label={say("cube-label", { colour, site: stopName(view, start) })}
            data-about="cube"
            data-move="ship {start} {colour}"
            aria-pressed={focus.cube === colour}
            onclick={() => tapCube(hand, start, colour)}
          >
            <Cube {colour} alone />
          </button>
        {/each}
      {/if}
      {#each routeDrafts(hand) as draft (draft.moves.join())}
        <button
          class="button chip way"
          aria-pressed={focus.draft?.moves.join() === draft.moves.join()}
          onclick={() => hand.offer(draft)}
        >
          → {stopName(view, draft.route!.stops.at(-1)!)}
          <Gains gains={draft.route!.gains} {say} />
        </button>
      {/each}
    {:else if view.step === "nationalise"}
      {#each turn.moves as move (move)}
        {const { link, cash, points = 0 } = $derived(turn.previews[move])}
        {const change = $derived(points < 0 ? `−${-points}` : `+${points}`)}
        {@render card(
          move,
          between(link!.stops),
          `${say("returns", { cash })} · ${say("returns-points", { points: change })}`,
        )}
      {/each}
    {:else}
      {#each turn.moves.filter((move) => !move.startsWith("ship ")).reverse() as move (move)}
        {@render chip(move)}
      {/each}
    {/if}
  </div>
{/if}

<style>
  .choices {
    display: flex;
    gap: 0.35rem;
    align-items: center;
    padding: 2px;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  .choices > :global(*) {
    flex: none;
  }
  .choices :global(.button) {
    gap: 0.25rem;
    padding: 0 0.6rem;
  }
  .choices :global(.tile) {
    padding: 0 0.4rem 0 0.15rem;
  }
  .choices :global([aria-pressed="true"]) {
    border-color: var(--ink);
    background: var(--glow);
    box-shadow: 0 0 0 1px var(--ink);
  }
  .minor {
    font-size: 0.78rem;
  }
  .urge {
    border-color: #c98a00;
    box-shadow: 0 0 6px #ffc400;
  }
  .action,
  .nationalise {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6.8rem, 1fr));
    align-items: stretch;
  }
  .holder {
    position: absolute;
    right: -2px;
    bottom: -2px;
    display: flex;
  }
  .choices .card {
    position: relative;
    flex-direction: column;
    gap: 0;
    justify-content: start;
    padding: 0.2rem 0.3rem;
    line-height: 1.2;
  }
  .card b {
    font-size: 0.92rem;
  }
  small {
    font-size: 0.74rem;
    font-weight: 400;
  }
  .taken {
    border-style: dashed;
    background: #efe8d6;
    color: var(--soft);
  }
  @media (max-width: 899px) {
    .choices:not(.shares, .build, .action) {
      flex-wrap: wrap;
      max-height: 10rem;
    }
    .left {
      width: 3.3rem;
      font-size: 0.78rem;
      line-height: 1.2;
    }
    .build {
      font-size: 0.85rem;
    }
    .nationalise {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
