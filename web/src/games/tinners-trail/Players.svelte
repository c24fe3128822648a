<script lang="ts">
  import SeatMark from "../../shell/SeatMark.svelte";
  import type { Words } from "../../shell/words.svelte";
  import Cubes from "./Cubes.svelte";
  import Icon from "./Icon.svelte";
  import type { View } from "./view";

  let { view, actor, say }: { view: View; actor: number; say: Words } = $props();
</script>

<ul class="panel players" aria-label={say("how-many")}>
  {#each view.players as player, seat (seat)}
    <li class={{ acting: seat === actor }}>
      <SeatMark {seat} />
      <b class="name">{say("name", { seat })}</b>
      <b class="money" data-about="money">£{player.money}</b>
      <b class="points" data-about="points">{say("vp", { points: player.points })}</b>
      <span class="soft stock">
        <span data-about="mine TT-36">
          <Icon piece="auction" label={say("mines-left")} />
          {player.mines_left}
        </span>
        <span data-about="investment-cube">
          <Icon piece="cube" label={say("cubes-left")} />
          {player.cubes_left}
        </span>
        {#if player.ore_worth}
          <span data-about="sale">
            <Cubes cubes={[player.tin, player.copper]} {say} /> → £{player.ore_worth}
          </span>
        {/if}
        {#if player.passed}<span data-about="pass">
            {say("passed")}
          </span>{/if}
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
  .acting {
    background: #fff0bf;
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
    gap: 0.8rem;
    align-items: center;
    min-height: 1.25rem;
    font-size: 0.8rem;
  }
</style>
