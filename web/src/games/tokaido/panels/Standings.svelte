<!-- The two races that are settled at the end: the temple ranking and the achievements. -->
<script lang="ts">
  import type { View } from "../../../api/generated/tokaido";
  import type { Translate } from "../../../i18n/messages.svelte";
  import SeatMark from "../../../ui/SeatMark.svelte";
  import { pawnName } from "../describe/moves";
  import Amount from "../pieces/Amount.svelte";
  import { art } from "../pieces/art";
  import { seatOf } from "../view";

  let { view, say }: { view: View; say: Translate } = $props();

  const donors = $derived(
    view.pawns
      .map((pawn, number) => ({ ...pawn, number, seat: seatOf(view, number) }))
      .sort((a, b) => b.donated - a.donated),
  );
</script>

<div class="standings">
  <section class="panel" data-about="TK-64" aria-label={say("temple-ranking")}>
    <h3><img src={art("stop/temple")} alt="" />{say("temple-ranking")}</h3>
    <ol>
      {#each donors as { number, seat, donated, temple_points } (number)}
        <li>
          <SeatMark {seat} />
          <span class="name">{pawnName(view, number, say)}</span>
          <Amount coins={donated} {say} />
          <span class="worth">
            {#if seat !== null}<Amount points={temple_points} {say} />{/if}
          </span>
        </li>
      {/each}
    </ol>
    <p class="soft">{say("temple-ranking-help")}</p>
  </section>

  <section class="panel" data-about="achievement TK-61" aria-label={say("source-achievements")}>
    <h3><img src={art("achievement")} alt="" />{say("achievements-title")}</h3>
    <ul>
      {#each view.achievements as { id, holders, leaders, best } (id)}
        <li data-about={id}>
          <span class="name">
            {say(`achievement-${id}`)} <span class="soft">{say(`goal-${id}`)}</span>
          </span>
          {#if !holders.length && leaders.length}
            <span class="soft lead">{say("leading", { best })}</span>
          {/if}
          {#if holders.length}<img class="won" src={art("achievement")} alt={say("won-by")} />{/if}
          {#each holders.length ? holders : leaders as seat (seat)}<SeatMark {seat} />{/each}
        </li>
      {/each}
    </ul>
  </section>
</div>

<style>
  .standings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: 0.5rem;
  }
  h3,
  li {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    min-height: 1.7rem;
  }
  h3 img,
  .won {
    width: 1.4rem;
  }
  .name {
    flex: 1;
    min-width: 0;
    font-size: 0.92rem;
    overflow-wrap: anywhere;
  }
  .worth {
    width: 3.4rem;
    text-align: end;
  }
  .lead {
    white-space: nowrap;
  }
  p {
    margin-top: 0.4rem;
  }
</style>
