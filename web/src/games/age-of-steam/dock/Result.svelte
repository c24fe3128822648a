<!-- What the selected move would cost and bring, and what it would throw away. -->
<script lang="ts">
  import type { Preview } from "../../../api/generated/age-of-steam";
  import { signed } from "../../../i18n/format";
  import { describe, tileName } from "../describe/moves";
  import { lineName } from "../describe/places";
  import { forfeitsInWords } from "../describe/warnings";
  import { routeDrafts } from "../gestures/routes";
  import type { ChoiceProps } from "../gestures/selection.svelte";
  import Cube from "../pieces/Cube.svelte";
  import { effectOf } from "../view";
  import IncomeGains from "./IncomeGains.svelte";

  interface Props extends ChoiceProps {
    move: string;
    /** Whether the move gives up the chance to place a new city. */
    forfeitsCity: boolean;
  }
  let { selection, turn, move, forfeitsCity, say }: Props = $props();

  const { view, focus } = $derived(selection);
  const { tile, offer, route } = $derived(focus.draft ?? { moves: [] });
  const preview: Preview = $derived(turn.previews[move] ?? {});
  const { completes, points, forfeits } = $derived(tile ?? offer ?? preview);
  const { cost = 0, rank, cash, tokens, engine, useless, could } = $derived(preview);

  const results = $derived([
    move.startsWith("action ") && !useless && say(effectOf(view, move.split(" ")[1])),
    rank && say("drop-result", { rank, cost }),
    cost < 0 && say("result-cash", { cash: -cost }),
    cash !== undefined && say("returns", { cash }) + say("full-stop"),
    tokens === -1 && say("result-token"),
    engine && say("result-engine", { engine }),
    completes &&
      !offer &&
      say("result-completes", { links: completes.map((stops) => lineName(view, stops)) }),
    points && say("result-points", { points: signed(points) }),
  ]);
  const warnings = $derived(
    [
      forfeits && forfeitsInWords(forfeits, move !== "done", view, say),
      forfeitsCity && say("forfeits-city"),
      useless && say(`useless-${move.split(" ")[1]}`),
      could?.length && say(`could-${could[0]}`),
    ].filter(Boolean),
  );
</script>

{#if tile}
  <b>{tileName(tile.tile, tile.move, view, say)} ${tile.cost}</b>
{:else if offer}
  <b>{say("offer", { stops: lineName(view, offer.stops), total: offer.total })}</b>
  {#if offer.now < offer.tiles.length}
    {say("offer-part", { now: offer.now, count: offer.tiles.length, cost: offer.cost })}
  {/if}
{:else if route}
  <Cube colour={focus.cube ?? view.held[0]} alone />
  {lineName(view, route.stops, " → ")}
  <IncomeGains gains={route.gains} {say} />
  {#if routeDrafts(selection).length > 1}<small class="soft">{say("other-routes")}</small>{/if}
{:else}
  <b>{describe(move, preview, view, say)}{move.startsWith("link ") ? ` $${cost}` : ""}</b>
{/if}
{#if results.some(Boolean)}<small>{results.filter(Boolean).join(" ")}</small>{/if}
{#if warnings.length}<small class="forfeits">⚠ {warnings.join(" ")}</small>{/if}

<style>
  small {
    display: block;
    font-size: 0.82rem;
    line-height: 1.25;
  }
  .forfeits {
    color: var(--steam-forecast-bankrupt-text);
    font-weight: 600;
  }
</style>
