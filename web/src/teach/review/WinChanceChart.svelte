<!-- Each seat's chance of winning as the game went on. Each line carries its seat's number. -->
<script lang="ts">
  import type { ChartPoint } from "../../api/generated/payloads";
  import type { Translate } from "../../i18n/messages.svelte";
  import { SEAT_COLOURS } from "../../ui/seatColours";

  interface Props {
    points: ChartPoint[];
    length: number;
    /** Where the decisions A, B and C were made. */
    marks: number[];
    seat: number;
    say: Translate;
  }
  let { points, length, marks, seat, say }: Props = $props();

  const [HEIGHT, LEFT, RIGHT, TOP, FOOT] = [230, 42, 12, 24, 24];
  const DASHES = ["", "7 3", "2 3", "10 3 2 3", "4 4", "12 5"];
  let width = $state(600);

  const x = (at: number) => LEFT + (at / length) * (width - LEFT - RIGHT);
  const y = (chance: number) => TOP + (1 - chance) * (HEIGHT - TOP - FOOT);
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
    {#each [0, 0.25, 0.5, 0.75, 1] as chance (chance)}
      <path class="grid" d="M{LEFT} {y(chance)}H{width - RIGHT}" />
      <text x={LEFT - 6} y={y(chance) + 4} text-anchor="end">{100 * chance}%</text>
    {/each}
    <text x={LEFT} y={HEIGHT - 4}>{say("chart-start")}</text>
    <text x={width - RIGHT} y={HEIGHT - 4} text-anchor="end">{say("chart-end")}</text>
    {#each marks as at, number (at)}
      <path class="mark" d="M{x(at)} {TOP - 6}V{HEIGHT - FOOT}" />
      <text class="letter" x={x(at)} y={TOP - 10}>{"ABC"[number]}</text>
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
