<!-- On a phone, where the players' panel is far down the page: points, lira and one's workers. -->
<script lang="ts">
  import SeatMark from "../../shell/SeatMark.svelte";
  import type { Words } from "../../shell/words.svelte";
  import Staff from "./Staff.svelte";
  import type { View } from "./view";

  let { view, seat, say }: { view: View; seat: number; say: Words } = $props();
</script>

<ul aria-hidden="true">
  {#each view.players as player, number (number)}
    <li class={{ own: number === seat }}>
      <SeatMark seat={number} />
      <b data-about="vp">{say("points", { count: player.points })}</b>
      <span data-about="money">{say("lira", { count: player.lira })}</span>
      {#if number === seat}<Staff {player} {seat} {say} />{/if}
    </li>
  {/each}
  {#if view.solo}
    <li data-about="automa VT-301">{say("automa-target", { count: view.solo.automa_points })}</li>
    <li data-about="token">{say("bonus-tokens", { count: view.solo.tokens })}</li>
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
  li :global(svg + svg) {
    margin-left: -0.55rem;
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
