<!-- The player's turn: the choices, the forecast, and what the selected one would do. -->
<script lang="ts">
  import type { Options } from "../../../api/generated/payloads";
  import ConfirmBar from "../../../board-kit/ConfirmBar.svelte";
  import { describe, tileName } from "../describe/moves";
  import { lineName, stopName } from "../describe/places";
  import type { ChoiceProps } from "../gestures/selection.svelte";
  import { offersFrom, routeDrafts } from "../gestures/taps";
  import Cube from "../pieces/Cube.svelte";
  import Choices from "./Choices.svelte";
  import Forecast from "./Forecast.svelte";
  import IncomeGains from "./IncomeGains.svelte";

  interface Props extends ChoiceProps {
    options: Options;
    showRule(rule: string): void;
  }
  let { selection, turn, actor, options, say, showRule }: Props = $props();

  const { view, focus } = $derived(selection);
  const { tile, offer, route } = $derived(focus.draft ?? { moves: [] });
  const company = $derived(view.players[actor]);
  const forecast = $derived(
    (tile ?? offer ?? route ?? turn.previews[turn.selected ?? ""])?.forecast ?? company.forecast,
  );
  const routes = $derived(view.step === "move" ? routeDrafts(selection) : []);
  const shown = $derived(routes.findIndex((each) => each.route === route));

  const forfeits = (move: string) =>
    move === "done" || (/^(build|link) /.test(move) && options.urbanize_timing !== "any_time");

  const hint = $derived.by(() => {
    const { reach } = company;
    if (focus.urbanizing) return say("hint-urbanize");
    if (view.step === "build" && focus.stop && offersFrom(selection, focus.stop).size) {
      return say("hint-second-stop", { start: stopName(view, focus.stop) });
    }
    if (view.step === "build" && !selection.listed("build").length) return say("hint-built");
    const amount = Math.max(...view.players.map(({ bid }) => bid));
    if (view.step === "bid" && amount) {
      return say("hint-outbid", {
        amount,
        seat: view.players.findIndex(({ bid }) => bid === amount),
      });
    }
    if (view.step === "move" && !selection.listed("ship").length)
      return say("hint-no-cube", { reach });
    return say(`hint-${view.step}`, { reach });
  });
</script>

{#snippet preview(move: string)}
  {const { cost, rank, lapsing, cash } = $derived(turn.previews[move])}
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
    {#if routes.length > 1}
      <button class="link" onclick={() => selection.offer(routes[(shown + 1) % routes.length])}>
        {say("other-route", { number: shown + 1, count: routes.length })}
      </button>
    {/if}
  {:else}
    <b class={{ heading: rank || lapsing || cash !== undefined }}>
      {describe(move, turn.previews[move], view, say)}
    </b>
    {#if rank}
      {say("drop-result", { rank, cost })}
    {:else if lapsing}
      ⚠ {say("lapsing", { count: lapsing })}
    {:else if cash !== undefined}
      {say("returns", { cash })}
    {:else if move.startsWith("link ")}
      ${cost}
    {/if}
  {/if}
  {#if selection.listed("urbanize").length && forfeits(move)}⚠ {say("forfeits-city")}{/if}
{/snippet}

<div class="turn" data-step={view.step}>
  <Choices {selection} {turn} {actor} {say} />
  {#if ["shares", "bid", "action", "build", "lay", "move", "route"].includes(view.step)}
    <Forecast {forecast} late={["move", "route"].includes(view.step)} {say} />
  {/if}
  <ConfirmBar {turn} {hint} {preview} {showRule} />
</div>

<style>
  .turn {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
  }
  .heading {
    display: block;
  }
  .link {
    min-height: 1.7rem;
    white-space: nowrap;
  }
  @media (max-width: 899px) {
    .turn :global(.words) {
      font-size: 0.9rem;
      line-height: 1.3;
    }
  }
</style>
