<!-- The player's turn: the choices, the forecast, and what the selected one would do. -->
<script lang="ts">
  import Confirm from "../../shell/Confirm.svelte";
  import type { Options, Turn } from "../../shell/types";
  import type { Words } from "../../shell/words.svelte";
  import Choices from "./Choices.svelte";
  import Cube from "./Cube.svelte";
  import Forecast from "./Forecast.svelte";
  import Gains from "./Gains.svelte";
  import type { Hand } from "./hand.svelte";
  import { offersFrom } from "./taps";
  import type { Preview } from "./view";
  import { describe, stopName, tileName } from "./wording";

  interface Props {
    hand: Hand;
    turn: Turn<Preview>;
    actor: number;
    options: Options;
    say: Words;
    showRule(rule: string): void;
  }
  let { hand, turn, actor, options, say, showRule }: Props = $props();

  const { view, focus } = $derived(hand);
  const { tile, offer, route } = $derived(focus.draft ?? { moves: [] });
  const company = $derived(view.players[actor]);
  const forecast = $derived(
    (tile ?? offer ?? route ?? turn.previews[turn.selected ?? ""])?.forecast ?? company.forecast,
  );
  const named = (stops: string[], join: string) => stops.map((s) => stopName(view, s)).join(join);

  const forfeits = (move: string) =>
    move === "done" || (/^(build|link) /.test(move) && options.urbanize_timing !== "any_time");

  const hint = $derived.by(() => {
    const { reach } = company;
    if (focus.urbanizing) return say("hint-urbanize");
    if (view.step === "build" && focus.stop && offersFrom(hand, focus.stop).size) {
      return say("hint-second-stop", { start: stopName(view, focus.stop) });
    }
    if (view.step === "build" && !hand.listed("build").length) return say("hint-built");
    const amount = Math.max(...view.players.map(({ bid }) => bid));
    if (view.step === "bid" && amount) {
      return say("hint-outbid", {
        amount,
        seat: view.players.findIndex(({ bid }) => bid === amount),
      });
    }
    if (view.step === "move" && !hand.listed("ship").length) return say("hint-no-cube", { reach });
    return say(`hint-${view.step}`, { reach });
  });
</script>

{#snippet preview(move: string)}
  {const { cost, rank, lapsing } = $derived(turn.previews[move])}
  {#if tile}
    <b>{tileName(tile.tile, tile.move, say)} ${tile.cost}</b>
  {:else if offer}
    <b>{say("offer", { stops: named(offer.stops, "–"), total: offer.total })}</b>
    {#if offer.now < offer.tiles.length}
      {say("offer-part", { now: offer.now, count: offer.tiles.length, cost: offer.cost })}
    {/if}
  {:else if route}
    <Cube colour={focus.cube ?? view.held[0]} alone />
    {named(route.stops, " → ")}
    <Gains gains={route.gains} {say} />
  {:else}
    <b>{describe(move, turn.previews[move], view, say)}</b>
    {#if rank}
      {say("drop-result", { rank, cost })}
    {:else if lapsing}
      ⚠ {say("lapsing", { count: lapsing })}
    {:else if move.startsWith("link ")}
      ${cost}
    {/if}
  {/if}
  {#if hand.listed("urbanize").length && forfeits(move)}⚠ {say("forfeits-city")}{/if}
{/snippet}

<div class="turn" data-step={view.step}>
  <Choices {hand} {turn} {actor} {say} />
  {#if ["shares", "bid", "action", "build", "lay", "move", "route"].includes(view.step)}
    <Forecast {forecast} late={["move", "route"].includes(view.step)} {say} />
  {/if}
  <Confirm {turn} {hint} {preview} {showRule} />
</div>

<style>
  .turn {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
  }
</style>
