<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import type { View } from "../../../api/generated/tokaido";
  import { getRoom } from "../../../board-kit/layoutOptions";
  import { bringIntoSight } from "../../../board-kit/sight";
  import type { Turn } from "../../../board-kit/types";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { NEUTRAL_COLOUR, SEAT_COLOURS } from "../../../ui/seatColours";
  import { newActionAt } from "../crossroads/actions";
  import type { Visit } from "../describe/events";
  import { spaceLabel, stationName, whoIsOn } from "../describe/moves";
  import { moveToSpace, spaceAvailability } from "../gestures/taps";
  import { art } from "../pieces/art";
  import Pawn from "../pieces/Pawn.svelte";
  import { isWalking, seatOf } from "../view";
  import Emblem from "./Emblem.svelte";
  import LegTabs from "./LegTabs.svelte";
  import { oneLeg, slotOffset, wholeRoad, type Spot } from "./roadLayout";
  import Space from "./Space.svelte";

  interface Props {
    view: View;
    /** Given only while a pawn is ours to move. */
    turn: Turn | null;
    say: Translate;
    /** The stops to mark, where something has just happened. */
    visits?: Visit[];
    /** A space was tapped. It is null if the pawn in play can go there. */
    oninspect(space: number | null): void;
  }
  let { view, turn, say, visits = [], oninspect }: Props = $props();

  const phone = new MediaQuery("(max-width: 640px), (max-height: 500px)");
  const sideways = new MediaQuery("(max-height: 500px) and (min-width: 560px)");
  const heading = $derived(view.start === 0 ? 1 : -1);
  // A move that leaves the road as it was then redraws none of it.
  const road = $derived(view.road);
  const inns = $derived(road.flatMap(({ stop }, space) => (stop === "inn" ? [space] : [])));

  /** The leg in play. At an inn it is the one just walked, until the first pawn sets off again. */
  const legInPlay = $derived.by(() => {
    const near = view.pawns[view.pawn].space + (heading * (isWalking(view) ? 1 : -1)) / 2;
    return Math.max(
      0,
      Math.min(
        inns.length - 2,
        inns.findLastIndex((inn) => inn < near),
      ),
    );
  });
  /** The leg of the last stop that is marked. A tab shows another until the next move. */
  let leg = $derived.by(() => {
    void view;
    const space = visits.at(-1)?.space ?? inns[legInPlay];
    if (inns[legInPlay] <= space && space <= inns[legInPlay + 1]) return legInPlay;
    return inns.findLastIndex((inn) => inn < space - heading / 2);
  });
  const layout = $derived(phone.current ? oneLeg(inns, leg, sideways.current) : wholeRoad(inns));
  const viewBox = $derived(`0 0 ${layout.width} ${layout.height}`);

  /** Where the road is drawn too small to read the stations, only the inns are named. */
  let drawnWidth = $state(Infinity);
  const named = $derived(drawnWidth / layout.width > 0.73);

  /** A barred space is shown like any other, and the rules add why it is barred. */
  function tap(space: number) {
    oninspect(turn?.moves.includes(moveTo(space)) ? null : space);
    turn?.pick(moveTo(space));
  }

  const inOrder = $derived(heading > 0 ? layout.spots : layout.spots.toReversed());

  const moveTo = (space: number) => moveToSpace(view, space);
  const availability = (space: number) => spaceAvailability(view, turn, space);
  const sizeOf = (space: number) => layout.radius + (inns.includes(space) ? 4 : 0);
  const spotOf = (space: number) => layout.spots.find((spot) => spot.space === space);
  const target = $derived(layout.spots.find((spot) => moveTo(spot.space) === turn?.selected));

  const barred = $derived(say("barred"));
  const lit = $derived(layout.spots.filter(({ space }) => turn?.moves.includes(moveTo(space))));

  /** The space that the arrow keys went to. It is the road's one tab stop until the next move. */
  let cursor = $state.raw<{ view: View; space: number }>();
  const tabStop = $derived.by(() => {
    if (cursor?.view === view && spotOf(cursor.space)) return cursor.space;
    const nearest = inOrder.find((spot) => availability(spot.space) === "open");
    return (target ?? nearest ?? view.pawns[view.pawn]).space;
  });
  let drawing: HTMLElement;

  // On a phone a hint leaves little room, so the space that it selects is brought into sight.
  const room = getRoom();
  $effect(() => {
    if (!target || !room?.hasAside) return;
    const part = drawing.querySelector(`[data-space="${target.space}"]`);
    void room.taken;
    const waiting = requestAnimationFrame(() => part && bringIntoSight([part]));
    return () => cancelAnimationFrame(waiting);
  });

  function steer(event: KeyboardEvent, { space, runs }: Spot) {
    const by = { ArrowRight: runs, ArrowLeft: -runs, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!turn || !by || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (!spotOf(space + by)) return;
    cursor = { view, space: space + by };
    drawing.querySelector<SVGElement>(`[data-space="${space + by}"]`)?.focus();
  }

  /** How many pawns stand on a space. */
  const crowd = (space: number) => view.pawns.filter((pawn) => pawn.space === space).length;

  /** An inn has no stones, so its guests stand in the middle however many they are. */
  function aside(spot: Spot, slot: number): number {
    const guests = crowd(spot.space) + (spot === target ? 1 : 0);
    // Friendship can put a second pawn beside a single stone.
    const slots = inns.includes(spot.space) ? guests : Math.max(guests, road[spot.space].room);
    return slotOffset(slot, slots, spot.runs * heading);
  }

  /** Before the order of leaving is drawn, the pawns wait in the order of their seats. */
  function slotOf(pawn: number): number {
    return view.pawns.some(({ slot }) => slot < 0) ? pawn : view.pawns[pawn].slot;
  }
</script>

<section aria-label={say("road")} bind:clientWidth={drawnWidth}>
  <div class="drawing" bind:this={drawing} style:--shape={layout.width / layout.height}>
    <svg class="still" {viewBox} aria-hidden="true">
      {#each layout.strips as { leg, y, height, crop } (y)}
        <svg {y} width={layout.width} {height} viewBox={crop} preserveAspectRatio="none">
          <image href={art(`scenery/leg${leg + 1}`)} width="1000" height="160" />
        </svg>
      {/each}
      <path class="verge" d={layout.path} />
      <path class="track" d={layout.path} />
      {#each layout.pointers as { x, y, angle }, number (number)}
        <path
          class="pointer"
          d="M-2-4 2 0-2 4"
          transform="translate({x} {y}) rotate({angle + (heading > 0 ? 0 : 180)})"
        />
      {/each}
    </svg>

    <svg {viewBox} aria-hidden="true">
      {#each visits as { space, seat }, number (number)}
        {const spot = $derived(spotOf(space))}
        {#if spot}
          <circle
            class="visited"
            data-visited={space}
            cx={spot.x}
            cy={spot.y}
            r={layout.radius + (inns.includes(space) ? 13 : 9)}
            stroke={seat === null ? NEUTRAL_COLOUR : SEAT_COLOURS[seat]}
          />
        {/if}
      {/each}

      {#each lit as spot (spot.space)}
        <circle
          class={["glow", { chosen: spot === target }]}
          cx={spot.x}
          cy={spot.y}
          r={sizeOf(spot.space) + 6}
        />
      {/each}
    </svg>

    <svg class="still" {viewBox} aria-hidden="true">
      {#each layout.spots as spot (spot.space)}
        {const { stop, room } = $derived(road[spot.space])}
        {const action = $derived(newActionAt(view, stop))}
        {const caption = $derived(
          named && stop !== "inn" ? stationName({ road }, spot.space, say) : "",
        )}
        <Emblem {spot} size={sizeOf(spot.space)} {stop} {room} {action} {caption} />
      {/each}
    </svg>

    <svg class="spaces" {viewBox}>
      {#each inOrder as spot (spot.space)}
        {const { space } = $derived(spot)}
        {const { stop, room } = $derived(road[space])}
        {const action = $derived(newActionAt(view, stop))}
        {const label = $derived(spaceLabel({ road }, space, action, say))}
        {const offered = $derived(availability(space))}
        <Space
          {spot}
          size={sizeOf(space)}
          {stop}
          {room}
          {action}
          label={label + whoIsOn(view, space, say) + (offered === "barred" ? barred : "")}
          sign={stop === "inn" ? stationName({ road }, space, say) : ""}
          availability={offered}
          tabStop={space === tabStop}
          current={space === view.pawns[view.pawn].space}
          onkey={(event) => steer(event, spot)}
          onpick={() => tap(space)}
        />
      {/each}

      {#if target}
        {const side = $derived(aside(target, crowd(target.space)))}
        <Pawn {layout} seat={seatOf(view, view.pawn)} space={target.space} aside={side} ghost />
      {/if}
      {#each view.pawns as { space }, pawn (pawn)}
        {const spot = $derived(spotOf(space))}
        {#if spot}
          <Pawn
            {layout}
            {space}
            seat={seatOf(view, pawn)}
            aside={aside(spot, slotOf(pawn))}
            active={pawn === view.pawn && view.step !== "over"}
          />
        {/if}
      {/each}
    </svg>
  </div>

  <!-- Drawn above the road, but after it for the keyboard. -->
  {#if phone.current}
    <LegTabs
      legs={inns.length - 1}
      shown={leg}
      inPlay={legInPlay}
      {heading}
      {say}
      onpick={(picked) => (leg = picked)}
    />
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column-reverse;
  }
  .drawing {
    position: relative;
    width: 100%;
    margin: 0 auto;
    border: 1px solid var(--line);
    border-radius: 12px;
    box-shadow: var(--shadow);
    touch-action: manipulation;
    user-select: none;
  }
  @media (min-width: 900px) and (min-height: 501px) {
    .drawing {
      max-width: max(50rem, (100dvh - 12.8rem) * var(--shape));
    }
  }
  .drawing > svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .drawing > :first-child {
    border-radius: 11px;
  }
  .drawing > .spaces {
    position: relative;
    display: block;
    height: auto;
  }
  path {
    fill: none;
    stroke-linecap: round;
  }
  /*
   * Pictures are slow to draw, so they are kept apart from what changes under and over them.
   * No space has a transform, by which the browser would cut the road into layers that it redraws.
   */
  .still {
    will-change: transform;
  }
  .glow {
    fill: var(--glow);
    stroke: var(--tokaido-open-space-border);
    stroke-width: 1.5;
  }
  .chosen {
    stroke: var(--red);
    stroke-width: 5;
  }
  .visited {
    fill: var(--card);
    stroke-width: 5;
    stroke-dasharray: 9 4;
  }
  .verge {
    stroke: var(--tokaido-road-edge);
    stroke-width: 19;
  }
  .track {
    stroke: var(--tokaido-road);
    stroke-width: 16;
  }
  .pointer {
    stroke: var(--tokaido-road-marks);
    stroke-width: 2.6;
    stroke-linejoin: round;
  }
</style>
