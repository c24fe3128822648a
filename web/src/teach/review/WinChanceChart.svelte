<!--
  Each seat's chance of winning as the game went on, over its rounds, with the stretch in which it
  turned. Each line carries its seat's number.
-->
<script lang="ts">
  import type { ChartPoint, GameResult } from "../../api/generated/payloads";
  import type { Translate } from "../../i18n/messages.svelte";
  import { SEAT_COLOURS } from "../../ui/seatColours";
  import type { Turn } from "./outcome";

  interface Props {
    points: ChartPoint[];
    length: number;
    result: GameResult;
    turn: Turn | null;
    /** Where the decisions A, B and C were made. */
    marks: number[];
    seat: number;
    say: Translate;
  }
  let { points, length, result, turn, marks, seat, say }: Props = $props();

  const [HEIGHT, LEFT, RIGHT, TOP, FOOT] = [250, 54, 12, 40, 24];
  const DASHES = ["", "7 3", "2 3", "10 3 2 3", "4 4", "12 5"];
  const LETTER_WIDTH = 12;
  let width = $state(600);

  const x = (at: number) => LEFT + (at / length) * Math.max(0, width - LEFT - RIGHT);
  const y = (chance: number) => TOP + (1 - chance) * (HEIGHT - TOP - FOOT);
  const rounds = $derived(
    result.rounds.map(({ round, at }, number) => {
      return { round, left: x(at), right: x(result.rounds[number + 1]?.at ?? length) };
    }),
  );
  /** Where each mark's letter goes, moved aside where two decisions were made close together. */
  const letters = $derived.by(() => {
    let free = width;
    return marks
      .map((at, number) => ({ at, letter: "ABC"[number] }))
      .sort((a, b) => b.at - a.at)
      .map((mark) => ({ ...mark, centre: (free = Math.min(x(mark.at), free - LETTER_WIDTH)) }));
  });
  const seats = $derived([...(points[0]?.chances.keys() ?? [])]);
  /** Where a line runs furthest from the others, which is where its number goes. */
  function clearest(own: number): ChartPoint {
    const gap = ({ chances }: ChartPoint) =>
      Math.min(
        ...chances.map((chance, other) => (other === own ? 1 : Math.abs(chance - chances[own]))),
      );
    return points.reduce((best, point) => (gap(point) > gap(best) ? point : best));
  }
</script>

<div bind:clientWidth={width}>
  <svg viewBox="0 0 {width} {HEIGHT}" role="img" aria-label={say("winning-chances")}>
    {#each rounds as { round, left, right }, number (round)}
      <g data-round={round}>
        <rect
          class={["round", { shaded: number % 2 }]}
          x={left}
          y={TOP}
          width={right - left}
          height={HEIGHT - TOP - 2}
        />
        <text x={(left + right) / 2} y={HEIGHT - 7} text-anchor="middle">{round}</text>
      </g>
    {/each}
    {#if turn}
      {const [left, right] = $derived([x(turn.from.at), x(turn.to.at)])}
      <path class="turn" d="M{left} 16H{right}V{HEIGHT - FOOT}H{left}z" />
      <text class="letter" x={Math.min((left + right) / 2, width - 42)} y="12">
        {say("review-turn-mark")}
      </text>
    {/if}
    {#each [0, 0.25, 0.5, 0.75, 1] as chance (chance)}
      <path class="grid" d="M{LEFT} {y(chance)}H{width - RIGHT}" />
      <text x={LEFT - 6} y={y(chance) + 4} text-anchor="end">{100 * chance}%</text>
    {/each}
    {#if rounds.length}
      <text x={LEFT - 4} y={HEIGHT - 7} text-anchor="end">
        {say(`review-${result.round_name}.axis`)}
      </text>
    {:else}
      <text x={LEFT} y={HEIGHT - 4}>{say("chart-start")}</text>
      <text x={width - RIGHT} y={HEIGHT - 4} text-anchor="end">{say("chart-end")}</text>
    {/if}
    {#each letters as { at, letter, centre } (at)}
      <path class="mark" d="M{x(at)} {TOP - 6}V{HEIGHT - FOOT}" />
      <text class="letter" x={centre} y={TOP - 10}>{letter}</text>
    {/each}
    {#each seats as each (each)}
      <polyline
        points={points.map(({ at, chances }) => `${x(at)},${y(chances[each])}`).join(" ")}
        stroke={SEAT_COLOURS[each]}
        stroke-width={each === seat ? 3.5 : 2}
        stroke-dasharray={DASHES[(each - seat + seats.length) % seats.length]}
      />
    {/each}
    {#each seats as each (each)}
      {const { at, chances } = $derived(clearest(each))}
      <circle cx={x(at)} cy={y(chances[each])} r="9" fill={SEAT_COLOURS[each]} />
      <text class="seat" x={x(at)} y={y(chances[each]) + 4}>{each + 1}</text>
    {/each}
  </svg>
</div>

<style>
  svg {
    display: block;
    margin: 0.3rem 0;
  }
  polyline {
    fill: none;
    stroke-linejoin: round;
  }
  .round {
    fill: none;
  }
  .shaded {
    fill: #26303f10;
  }
  .turn {
    fill: var(--glow);
    opacity: 0.55;
  }
  .grid {
    stroke: var(--line);
  }
  .mark {
    stroke: var(--ink);
    stroke-dasharray: 2 3;
  }
  text {
    fill: var(--soft);
    font-size: 12px;
  }
  .letter,
  .seat {
    fill: var(--ink);
    font-weight: 700;
    text-anchor: middle;
  }
  .seat {
    fill: #fff;
  }
</style>
