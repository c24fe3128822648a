<!-- Everyone at a glance. Tapping a player shows their estate. -->
<script lang="ts">
  import type { View } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { arrows } from "../../../ui/keyboard.svelte";
  import SeatMark from "../../../ui/SeatMark.svelte";
  import { art } from "../pieces/art";
  import Meeple from "../pieces/Meeple.svelte";
  import Workers from "../pieces/Workers.svelte";

  interface Props {
    view: View;
    actor: number;
    shown: number;
    say: Translate;
    onshow(seat: number): void;
  }
  let { view, actor, shown, say, onshow }: Props = $props();

  const working = $derived(["summer", "winter"].includes(view.season));
</script>

<section class="panel" aria-label={say("everyone")} {@attach arrows()}>
  {#each view.players as player, seat (seat)}
    <button
      class={{ acting: seat === actor }}
      data-player={seat}
      aria-pressed={seat === shown}
      tabindex={seat === shown ? 0 : -1}
      onclick={() => onshow(seat)}
    >
      <SeatMark {seat} />
      <span class="name">
        <b>{say("name", { seat })}</b>
        {#if seat === view.first && !view.solo}<small data-about="first-player">
            {say("first-player")}
          </small>{/if}
        {#if working && player.passed}<small data-about="pass">{say("has-passed")}</small>{/if}
      </span>
      <span class="money" data-about="money">
        {say("lira", { count: player.lira })}
        <span class="soft" data-about="residual">{say("a-year", { count: player.residual })}</span>
      </span>
      <b class="points" data-about="vp">{say("points", { count: player.points })}</b>
      <Workers {player} {seat} {say} />
      <span class="backs" data-about="hand VT-352">
        {#each view.decks as { id } (id)}
          {const count = $derived(player.cards[id])}
          <span class={[id, { none: !count }]} role="img" aria-label="{say(`deck-${id}`)} {count}">
            <img src={art(id)} alt="" />{count}
          </span>
        {/each}
      </span>
    </button>
  {/each}
  {#if view.solo}
    <p data-about="automa token VT-301">
      <Meeple plain seat={null} />
      <b>{say("automa")}</b>
      <span>{say("automa-target", { count: view.solo.automa_points })}</span>
      <span>{say("bonus-tokens", { count: view.solo.tokens })}</span>
    </p>
  {/if}
</section>

<style>
  section {
    padding: 0.25rem;
    --meeple: 1rem;
  }
  button {
    display: grid;
    grid-template:
      "mark name money points" "mark staff backs points" / auto minmax(0, 1fr)
      auto 3.7rem;
    gap: 0 0.45rem;
    align-items: center;
    width: 100%;
    min-height: var(--tap);
    padding: 0.1rem 0.4rem;
    border: 1px solid transparent;
    border-radius: 8px;
    font-size: 0.87rem;
    line-height: 1.25;
    text-align: start;
  }
  button > :global(:first-child) {
    grid-area: mark;
  }
  [aria-pressed="true"] {
    border-color: var(--viti-earth);
  }
  .acting {
    background: var(--viti-active);
  }
  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    margin-left: 0.2rem;
    padding: 0 0.3rem;
    border-radius: 4px;
    background: var(--viti-player-badge);
    font-size: 0.7rem;
  }
  .money {
    text-align: end;
  }
  .soft {
    font-size: 0.75rem;
  }
  .points {
    grid-area: points;
    color: var(--viti-accent);
    font: 700 1.1rem var(--serif);
    text-align: end;
    white-space: nowrap;
  }
  .backs {
    display: flex;
    gap: 2px;
    align-items: center;
    justify-content: end;
  }
  .backs span {
    display: flex;
    gap: 1px;
    align-items: center;
    padding: 0 0.2rem 0 0.1rem;
    border: 1px solid var(--deck);
    border-radius: 4px;
    background: var(--tint);
    font-size: 0.75rem;
    font-weight: 600;
  }
  .backs .none {
    border-color: transparent;
    background: none;
    color: var(--soft);
    font-weight: 400;
  }
  .backs img {
    width: 0.95rem;
  }
  .none img {
    opacity: 0.45;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6rem;
    align-items: center;
    padding: 0.3rem 0.5rem;
    font-size: 0.85rem;
  }
</style>
