<!-- The time that each player has spent. In a column, the higher disc acts first. -->
<script lang="ts">
  import type { View } from "../../../api/generated/tinners-trail";
  import type { Translate } from "../../../i18n/messages.svelte";
  import SeatMark from "../../../ui/SeatMark.svelte";
  import Icon from "../pieces/Icon.svelte";
  import { ROUNDS } from "../view";

  let { view, say }: { view: View; say: Translate } = $props();

  const COLUMNS = 11;
  const PROSPECTORS = 2;
  const discs = $derived(
    view.track.map((seat, place) => {
      const { time } = view.players[seat];
      const above = view.track.slice(0, place).filter((other) => view.players[other].time === time);
      return { seat, time, depth: above.length };
    }),
  );
</script>

<section class="panel time-track" data-about="time active-player" aria-label={say("time-track")}>
  <div class="row">
    <h3>{say("time-track")}</h3>
    <h3>{say("turn-order")}</h3>
    <ol class="order" data-about="turn-order" aria-label={say("turn-order")}>
      {#each view.players as _, place (place)}
        <li>
          {#if place < view.order.length}<SeatMark
              seat={view.order[place]}
            />{:else if place < PROSPECTORS && view.round < ROUNDS}<Icon piece="dig" />{/if}
        </li>
      {/each}
    </ol>
  </div>
  <div class="track" style:--rows={view.players.length}>
    {#each { length: COLUMNS }, time}<span class="column" aria-hidden="true">{time}</span>{/each}
    {#each discs.toSorted((a, b) => a.seat - b.seat) as { seat, time, depth } (seat)}
      <span
        class="disc"
        role="img"
        aria-label="{say('name', { seat })}: {time}"
        style:--along="{((time + 0.5) * 100) / COLUMNS}cqw"
        style:--depth={depth}
      >
        <SeatMark {seat} />
      </span>
    {/each}
  </div>
</section>

<style>
  section {
    padding: 0.4rem 0.7rem 0.5rem;
  }
  h3:first-child {
    flex: 1;
  }
  .order {
    display: flex;
    gap: 2px;
  }
  .order li {
    display: grid;
    place-items: center;
    color: var(--soft);
    font-size: 0.75rem;
    width: 1.3rem;
    height: 1.3rem;
    border-radius: 50%;
    box-shadow: inset 0 0 0 1px var(--tinners-empty-place-border);
  }
  .track {
    container-type: inline-size;
    position: relative;
    display: flex;
    height: calc(1.3rem + var(--rows) * 1.2rem);
    margin-top: 0.25rem;
    border-radius: 6px;
    background: var(--tinners-cell);
  }
  .column {
    flex: 1;
    color: var(--soft);
    font-size: 0.72rem;
    text-align: center;
  }
  .column + .column {
    border-left: 1px solid var(--line);
  }
  .disc {
    position: absolute;
    z-index: calc(3 - var(--depth));
    top: 1rem;
    left: 0;
    display: flex;
    border-radius: 50%;
    box-shadow: 0 0 0 1px #fff;
    /* Were it moved by `left` and `top`, each frame would lay out and paint the page again. */
    translate: calc(var(--along) - 50%) calc(var(--depth) * 1.2rem);
    transition: translate 0.5s;
  }
</style>
