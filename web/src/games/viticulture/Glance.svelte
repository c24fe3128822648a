<!-- On a phone, where the players' panel is far down the page: everyone's points and lira. -->
<script lang="ts">
  import SeatMark from "../../shell/SeatMark.svelte";
  import type { Words } from "../../shell/words.svelte";
  import type { View } from "./view";

  let { view, seat, say }: { view: View; seat: number; say: Words } = $props();
</script>

<ul aria-hidden="true">
  {#each view.players as player, number (number)}
    <li class={{ own: number === seat }}>
      <SeatMark seat={number} />
      <b>{say("points", { count: player.points })}</b>
      {say("lira", { count: player.lira })}
    </li>
  {/each}
  {#if view.solo}
    <li>{say("automa-target", { count: view.solo.automa_points })}</li>
    <li>{say("bonus-tokens", { count: view.solo.tokens })}</li>
  {/if}
</ul>

<style>
  ul {
    display: none;
    flex-wrap: wrap;
    gap: 0.2rem;
    font-size: 0.8rem;
  }
  li {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    padding: 0.1rem 0.45rem 0.1rem 0.2rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--card);
  }
  .own {
    border-color: var(--ink);
  }
  b {
    color: var(--wine);
  }
  @media (max-width: 899px) {
    ul {
      display: flex;
    }
  }
</style>
