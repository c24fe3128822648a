<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import type { Turn } from "../../shell/types";
  import type { Words } from "../../shell/words.svelte";
  import { art } from "./art";
  import { placeName } from "./describe";
  import Pawn from "./Pawn.svelte";
  import { oneLeg, slotOffset, wholeRoad, type Spot } from "./route";
  import Space from "./Space.svelte";
  import { isWalking, type View } from "./view";

  interface Props {
    view: View;
    /** Given only while a pawn is ours to move. */
    turn: Turn | null;
    say: Words;
    /** A space was tapped when no pawn could be moved. */
    oninspect(space: number): void;
  }
  let { view, turn, say, oninspect }: Props = $props();

  const phone = new MediaQuery("max-width: 640px");
  const heading = $derived(view.start === 0 ? 1 : -1);
  const inns = $derived(view.road.flatMap(({ stop }, space) => (stop === "inn" ? [space] : [])));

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
  /** Another leg whose tab was tapped. It shows until the next move. */
  let browsed = $state.raw<{ view: View; leg: number }>();
  const leg = $derived(browsed?.view === view ? browsed.leg : legInPlay);
  const route = $derived(phone.current ? oneLeg(inns, leg) : wholeRoad(inns));

  const moveTo = (space: number) => `${view.step} ${space}`;
  const spotOf = (space: number) => route.spots.find((spot) => spot.space === space);
  const crowd = (space: number) => view.pawns.filter((pawn) => pawn.space === space).length;
  const seatOf = (pawn: number) => (pawn < view.players.length ? pawn : null);
  const target = $derived(route.spots.find((spot) => moveTo(spot.space) === turn?.selected));

  function aside(spot: Spot, slot: number): number {
    return slotOffset(slot, view.road[spot.space].room, spot.runs * heading);
  }

  /** Before the order of leaving is drawn, the pawns wait in the order of their seats. */
  function slotOf(pawn: number): number {
    return view.pawns.some(({ slot }) => slot < 0) ? pawn : view.pawns[pawn].slot;
  }

  function mood(space: number) {
    if (!turn) return "plain";
    if (turn.selected === moveTo(space)) return "selected";
    return turn.moves.includes(moveTo(space)) ? "open" : "barred";
  }
</script>

<section aria-label={say("road")}>
  {#if phone.current}
    <nav>
      <b>{say("kyoto")}</b>
      {#each { length: inns.length - 1 }, number}
        <button aria-pressed={number === leg} onclick={() => (browsed = { view, leg: number })}>
          {number === legInPlay ? "● " : ""}{say("leg", {
            number: heading > 0 ? number + 1 : inns.length - 1 - number,
          })}
        </button>
      {/each}
      <b>{say("edo")}</b>
    </nav>
  {/if}

  <svg viewBox="0 0 {route.width} {route.height}" style:--shape={route.width / route.height}>
    {#each route.strips as { leg, y, height, crop } (y)}
      <svg {y} width={route.width} {height} viewBox={crop} preserveAspectRatio="none">
        <image href={art(`scenery/leg${leg + 1}`)} width="1000" height="160" />
      </svg>
    {/each}
    <path class="verge" d={route.path} />
    <path class="track" d={route.path} />
    <path class="steps" d={route.path} />

    {#each heading > 0 ? route.spots : route.spots.toReversed() as spot (spot.space)}
      {const { space } = $derived(spot)}
      {const place = $derived(placeName(view, space, say))}
      <Space
        {spot}
        {...view.road[space]}
        radius={route.radius}
        label={say("space", { space, place })}
        caption={inns.includes(space) ? place : ""}
        mood={mood(space)}
        onpick={() => (turn ? turn.pick(moveTo(space)) : oninspect(space))}
      />
    {/each}

    {#if target}
      {const side = $derived(aside(target, crowd(target.space)))}
      <Pawn {route} seat={seatOf(view.pawn)} space={target.space} aside={side} ghost />
    {/if}
    {#each view.pawns as { space }, pawn (pawn)}
      {const spot = $derived(spotOf(space))}
      {#if spot}
        <Pawn
          {route}
          {space}
          seat={seatOf(pawn)}
          aside={aside(spot, slotOf(pawn))}
          active={pawn === view.pawn && view.step !== "over"}
        />
      {/if}
    {/each}
  </svg>
</section>

<style>
  section > svg {
    display: block;
    width: 100%;
    margin: 0 auto;
    border: 1px solid var(--line);
    border-radius: 12px;
    box-shadow: var(--shadow);
    touch-action: manipulation;
    user-select: none;
  }
  @media (min-width: 900px) {
    section > svg {
      max-width: max(44rem, (100dvh - 9.4rem) * var(--shape));
    }
  }
  path {
    fill: none;
    stroke-linecap: round;
  }
  .verge {
    stroke: #8a7350;
    stroke-width: 19;
  }
  .track {
    stroke: #e3c88f;
    stroke-width: 16;
  }
  .steps {
    stroke: #a98c58;
    stroke-width: 2;
    stroke-dasharray: 1 8;
  }
  nav {
    display: flex;
    gap: 0.2rem;
    align-items: center;
    margin-bottom: 0.3rem;
    font-size: 0.8rem;
    white-space: nowrap;
  }
  nav b {
    padding: 0 0.2rem;
    font-family: var(--serif);
  }
  nav button {
    flex: 1;
    min-height: 2.1rem;
    border-radius: 8px;
    background: #e9dec2;
  }
  nav [aria-pressed="true"] {
    background: var(--blue);
    color: #fff;
  }
</style>
