<!-- The race for points. The players' panel says the same in words. -->
<script lang="ts">
  import type { View } from "../../../api/generated/viticulture";
  import SeatMark from "../../../ui/SeatMark.svelte";
  import { art } from "../pieces/art";

  let { view }: { view: View } = $props();

  const goal = $derived(view.solo?.automa_points ?? view.goal);
  const scores = $derived(view.players.map(({ points }) => points));
  const low = $derived(Math.min(0, goal, ...scores));
  const high = $derived(Math.max(view.goal, goal, ...scores));
  const along = (points: number) => `${(100 * (points - low)) / (high - low)}%`;

  /** Those level on points stand two high, in as many columns as that takes. */
  function stand(seat: number): { row: number; column: number } {
    const level = [...scores.keys()].filter((other) => scores[other] === scores[seat]);
    const place = level.indexOf(seat);
    return { row: place % 2, column: (place >> 1) - ((level.length - 1) >> 1) / 2 };
  }
</script>

<div class="track" aria-hidden="true" data-about={view.solo ? "VT-301" : "VT-1"}>
  <img src={art("point")} alt="" />
  <div class="lane">
    {#each { length: high - low + 1 }, step}
      {const points = $derived(low + step)}
      <span class={["step", { goal: points === goal }]} style:left={along(points)}>
        {points % 5 === 0 || points === goal ? points : "·"}
      </span>
    {/each}
    {#each scores as points, seat (seat)}
      {const { row, column } = $derived(stand(seat))}
      <span class="mark" style:left={along(points)} style:--row={row} style:--column={column}>
        <SeatMark {seat} />
      </span>
    {/each}
  </div>
</div>

<style>
  .track {
    display: flex;
    flex: 1 1 22rem;
    gap: 1rem;
    align-items: center;
    min-height: 3.5rem;
    padding: 0 1.3rem 0 0.5rem;
  }
  img {
    width: 1.9rem;
  }
  .lane {
    position: relative;
    flex: 1;
    align-self: stretch;
  }
  .lane::before {
    position: absolute;
    inset: auto -0.8rem 0.2rem;
    height: 1rem;
    border-radius: 0.5rem;
    background: var(--viti-wood);
    content: "";
  }
  span {
    position: absolute;
    translate: -50%;
  }
  .step {
    bottom: 0.2rem;
    color: var(--viti-score-track-text);
    font: 700 0.72rem/1rem var(--serif);
  }
  .goal {
    padding: 0 0.35rem;
    border-radius: 0.5rem;
    background: var(--viti-accent);
    color: #fff;
  }
  .mark {
    bottom: calc(1.15rem + var(--row) * 1.15rem);
    display: grid;
    margin-left: calc(var(--column) * 0.95rem);
    border: 1px solid #fff;
    border-radius: 50%;
    scale: 0.88;
    transition: left 0.6s;
  }
  @media (max-width: 899px) {
    .track {
      display: none;
    }
  }
</style>
