<script lang="ts">
  import type { View } from "../../../api/generated/tinners-trail";
  import type { Translate } from "../../../i18n/messages.svelte";
  import SeatMark from "../../../ui/SeatMark.svelte";
  import Cubes from "../pieces/Cubes.svelte";
  import Icon from "../pieces/Icon.svelte";

  interface Props {
    view: View;
    actor: number;
    /** The seats that something has just happened to. */
    marked: unknown[];
    say: Translate;
  }
  let { view, actor, marked, say }: Props = $props();
</script>

<ul class="panel players" aria-label={say("players")}>
  {#each view.players as player, seat (seat)}
    <li class={{ "tinners-latest": marked.includes(seat) }} aria-current={seat === actor}>
      <SeatMark {seat} />
      <span class="who">
        <b class="name">{say("name", { seat })}</b>
        {#if player.passed}
          <span class="soft" data-about="pass"><Icon piece="pass" /> {say("passed")}</span>
        {/if}
      </span>
      <b class="money" data-about="money">£{player.money}</b>
      <b class="points" data-about="points">{say("vp", { points: player.points })}</b>
      <span class="soft stock">
        <span data-about="mine TT-36">{say("mines-left", { count: player.mines_left })}</span>
        <span data-about="investment-cube">{say("cubes-left", { count: player.cubes_left })}</span>
        {#if player.ore_worth}
          <span class="ore" data-about="sale">
            <Cubes cubes={[player.tin, player.copper]} {say} /> → £{player.ore_worth}
          </span>
        {/if}
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    padding: 0;
    overflow: hidden;
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto 4.3rem;
    gap: 0 0.5rem;
    align-items: center;
    padding: 0.15rem 0.7rem;
    line-height: 1.3;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  [aria-current="true"] {
    background: var(--tinners-active-player);
    box-shadow: inset 4px 0 var(--ink);
  }
  .who {
    display: flex;
    gap: 0.6rem;
    align-items: baseline;
    white-space: nowrap;
  }
  .ore {
    margin-left: auto;
    color: var(--ink);
  }
  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .points {
    color: var(--red);
    text-align: end;
  }
  .stock {
    display: flex;
    grid-column: 2 / -1;
    flex-wrap: wrap;
    gap: 0 0.7rem;
    align-items: center;
    min-height: 1.25rem;
    font-size: 0.8rem;
  }
</style>
