<!-- Everyone at a glance. One player at a time is opened to show all that they own. -->
<script lang="ts">
  import type { GameEvent, Seat } from "../../../api/generated/payloads";
  import type { View } from "../../../api/generated/tokaido";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { SEAT_COLOURS } from "../../../ui/seatColours";
  import SeatMark from "../../../ui/SeatMark.svelte";
  import { newCards } from "../describe/events";
  import Amount from "../pieces/Amount.svelte";
  import { art } from "../pieces/art";
  import Collection from "./Collection.svelte";

  interface Props {
    view: View;
    seats: Seat[];
    actor: number;
    viewer: number | null;
    /** Whether the viewer has a decision to make. */
    due: boolean;
    /** The events whose cards are marked as new. */
    recent: GameEvent[];
    say: Translate;
  }
  let { view, seats, actor, viewer, due, recent, say }: Props = $props();

  let opened = $derived(viewer ?? 0);
  const isDue = $derived(due);
  $effect(() => {
    if (isDue) opened = viewer ?? 0;
  });
  const gained = $derived(view.players.map((_, seat) => newCards(recent, seat)));
</script>

<section class="panel" aria-label={say("how-many")}>
  {#each view.players as player, seat (seat)}
    {const { traveller, coins, points, panoramas, sets } = $derived(player)}
    {const extras = $derived(view.crossroads?.players[seat])}
    {const counts = $derived([
      ...panoramas.map(({ id, cards, length }) => [id, `${cards}/${length}`, cards]),
      ["village", sets.flatMap((set) => set.cards).length + (extras?.legends.length ?? 0)],
      ["inn", player.meals.length],
      ["hot_spring", player.springs.length + (extras?.bathhouses ?? 0)],
      ["encounter", player.encounters.length + (extras?.calligraphy.length ?? 0)],
      ["temple", view.pawns[seat].donated],
      ...(extras ? [["amulet", extras.amulets.length]] : []),
    ])}
    <button
      class={["player", { acting: seat === actor }]}
      style:--colour={SEAT_COLOURS[seat]}
      aria-pressed={seat === opened}
      aria-current={seat === actor}
      onclick={() => (opened = seat)}
    >
      <img
        class="portrait"
        data-about={traveller ?? "traveller"}
        src={art(`traveller/${traveller ?? "plain"}`)}
        alt=""
      />
      <span class="who">
        <SeatMark {seat} />
        <b>{say("name", { seat })}</b>
        <span class="soft">
          {[
            traveller && say(`traveller-${traveller}`),
            seats[seat].bot && say(`level-${seats[seat].bot}`),
          ]
            .filter(Boolean)
            .join(" · ")}
        </span>
      </span>
      <span class="purse"><Amount {coins} {points} {say} /></span>
      <span class="counts">
        {#each counts as [stop, shown, count = shown] (stop)}
          <span
            class={{ none: !count, gained: gained[seat].counts[stop] }}
            data-about={String(stop)}
          >
            <img
              src={art(stop === "amulet" ? "action/amulet" : `stop/${stop}`)}
              alt={say(`count-${stop}`)}
            />{shown}
          </span>
        {/each}
      </span>
    </button>
  {/each}
  {#key opened}
    <Collection
      player={view.players[opened]}
      extras={view.crossroads?.players[opened]}
      seat={opened}
      gained={gained[opened]}
      {say}
    />
  {/key}
</section>

<style>
  section {
    padding: 0;
    overflow: hidden;
  }
  .player {
    display: grid;
    grid-template: "face who purse" "face counts counts" / auto minmax(0, 1fr) auto;
    gap: 0.05rem 0.55rem;
    align-items: center;
    width: 100%;
    padding: 0.25rem 0.7rem 0.25rem 0.4rem;
    border-bottom: 1px solid var(--line);
    border-left: 5px solid transparent;
    outline-offset: -3px;
    isolation: isolate; /* A row that has not changed is then not painted again. */
  }
  .player[aria-pressed="true"] {
    border-left-color: var(--colour);
  }
  .acting {
    background: var(--tokaido-active-player);
  }
  .portrait {
    grid-area: face;
    width: 2.7rem;
  }
  .acting .portrait {
    border-radius: 50%;
    box-shadow:
      0 0 0 1.5px var(--card),
      0 0 0 4px var(--ink);
  }
  .who {
    display: flex;
    grid-area: who;
    gap: 0.35rem;
    align-items: center;
    white-space: nowrap;
  }
  .who b,
  .who .soft {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .who .soft {
    flex-shrink: 20;
    font-size: 0.8rem;
  }
  .purse {
    display: flex;
    grid-area: purse;
    gap: 0.7rem;
    font-size: 1.1rem;
  }
  .counts {
    display: flex;
    grid-area: counts;
    justify-content: space-between;
    font-size: 0.78rem;
    font-variant-numeric: tabular-nums;
  }
  .counts span {
    display: flex;
    gap: 0.12rem;
    align-items: center;
  }
  .counts img {
    width: 1.1rem;
  }
  .gained {
    border-radius: 0.6rem;
    background: var(--glow);
    box-shadow: 0 0 0 2px var(--glow);
  }
  .none {
    color: var(--soft);
  }
  .none img {
    opacity: 0.4;
  }
</style>
