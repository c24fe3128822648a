<!-- The player's turn: the choices, the forecast, and what the selected one would do. -->
<script lang="ts">
  import type { Options } from "../../../api/generated/payloads";
  import ConfirmBar from "../../../board-kit/ConfirmBar.svelte";
  import { stopName } from "../describe/places";
  import type { ChoiceProps } from "../gestures/selection.svelte";
  import { offersFrom } from "../gestures/taps";
  import { linkMessage } from "../view";
  import Choices from "./Choices.svelte";
  import Forecast from "./Forecast.svelte";
  import Result from "./Result.svelte";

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

  /** Whether a build now leaves no later moment for the new city. */
  const lastChance = $derived(
    options.urbanize_timing !== "any_time" ||
      (view.effects?.urbanization === "urbanization-build" && view.builds_left === 1),
  );
  const forfeitsCity = (move: string) =>
    selection.listed("urbanize").length > 0 &&
    (move === "done" || (/^(build|link) /.test(move) && lastChance));

  const hint = $derived.by(() => {
    const { reach } = company;
    if (focus.urbanizing && focus.stop) {
      return say("hint-new-city", { to: stopName(view, focus.stop) });
    }
    if (focus.urbanizing) return say("hint-urbanize");
    if (view.step === "build" && focus.stop && offersFrom(selection, focus.stop).size) {
      return say("hint-second-stop", { start: stopName(view, focus.stop) });
    }
    if (view.step === "build" && !turn.moves.includes("done")) return say("hint-finish-link");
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
    if (view.step === "build" && selection.listed("link").length)
      return say(linkMessage(view, "hint-build"));
    return say(`hint-${view.step}`, { reach });
  });
</script>

{#snippet preview(move: string)}
  <Result {selection} {turn} {actor} {say} {move} forfeitsCity={forfeitsCity(move)} />
{/snippet}

<div class="turn" data-step={view.step}>
  <Choices {selection} {turn} {actor} {say} />
  {#if ["shares", "bid", "action", "build", "lay", "move", "route"].includes(view.step)}
    <Forecast {forecast} late={["move", "route"].includes(view.step)} {say} />
  {/if}
  {#if turn.refusal && turn.selected}<div class="kept">{@render preview(turn.selected)}</div>{/if}
  <ConfirmBar {turn} {hint} {preview} {showRule} />
</div>

<style>
  .turn {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
  }
  .kept {
    font-size: 0.9rem;
  }
  @media (max-width: 899px) {
    .turn :global(.words) {
      font-size: 0.9rem;
      line-height: 1.3;
    }
  }
</style>
