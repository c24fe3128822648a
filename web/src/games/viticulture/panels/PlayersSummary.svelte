<!--
  A line of each player's figures for a phone, where the players' panel is far down the page. A tap
  goes to that estate.
-->
<script lang="ts">
  import type { View } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import SeatMark from "../../../ui/SeatMark.svelte";
  import { art } from "../pieces/art";
  import Workers from "../pieces/Workers.svelte";

  interface Props {
    view: View;
    seat: number;
    say: Translate;
    onshow(seat: number): void;
  }
  let { view, seat, say, onshow }: Props = $props();

  const few = $derived(view.players.length < 3);
</script>

<ul class={{ few, four: view.players.length === 4 }}>
  {#each view.players as player, number (number)}
    {const { points, lira, idle, grande_idle } = $derived(player)}
    {const workers = $derived(idle + +grande_idle)}
    <li>
      <button class={{ own: number === seat }} data-player={number} onclick={() => onshow(number)}>
        <span class="unseen">{say("glance", { seat: number, points, lira, workers })}</span>
        <span class="figures" aria-hidden="true">
          <SeatMark seat={number} />
          <b data-about="vp"><img src={art("point")} alt="" />{points}</b>
          <span data-about="money"><img src={art("lira")} alt="" />{lira}</span>
          {#if few}
            <Workers {player} seat={number} {say} brief />
          {:else}
            <span data-about="worker"><img src={art("train")} alt="" />{workers}</span>
          {/if}
        </span>
      </button>
    </li>
  {/each}
  {#if view.solo}
    <li class="solo">
      <span data-about="automa VT-301">
        {say("automa-target", { count: view.solo.automa_points })}
      </span>
      <span data-about="token">{say("bonus-tokens", { count: view.solo.tokens })}</span>
    </li>
  {/if}
</ul>

<style>
  ul {
    display: none;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.2rem;
    font-size: 0.8rem;
  }
  .few,
  .four {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  button {
    position: relative;
    width: 100%;
    min-height: var(--tap);
    padding: 0 0.35rem 0 0.2rem;
    border: 1px solid var(--line);
    border-radius: 0.8rem;
    background: var(--card);
  }
  .own {
    border-color: var(--ink);
  }
  .figures {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  [data-about] {
    display: flex;
    align-items: center;
  }
  img {
    width: 0.95rem;
  }
  b {
    color: var(--viti-accent);
  }
  .solo {
    padding-left: 0.3rem;
    font-size: 0.75rem;
    line-height: 1rem;
  }
  @media (max-width: 899px), (max-height: 500px) {
    ul {
      display: grid;
    }
  }
</style>
