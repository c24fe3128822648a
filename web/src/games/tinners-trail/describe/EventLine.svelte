<script lang="ts">
  import type { GameEvent } from "../../../api/generated/payloads";
  import type { Gain, View } from "../../../api/generated/tinners-trail";
  import { signed } from "../../../i18n/format";
  import type { Translate } from "../../../i18n/messages.svelte";
  import SeatLine from "../../../ui/SeatLine.svelte";
  import Amounts from "../pieces/Amounts.svelte";
  import Cubes from "../pieces/Cubes.svelte";
  import Dice from "../pieces/Dice.svelte";
  import { areasOf, nameOf } from "../view";

  let { event, view, say }: { event: GameEvent; view: View; say: Translate } = $props();

  type Figure = "seat" | "tin" | "copper" | "modifier" | "total" | "worth" | "capacity" | "drained";
  /** Older logs lack the figures that were added later, so each may be missing. */
  type Values = Gain &
    Partial<Record<Figure, number>> &
    Partial<Record<"dice" | "changes" | "cubes" | "prices", number[]>> & { piece?: string };
  const values = $derived(event.values as Values);
  const { seat, dice, changes, cubes, modifier, total, tin, copper, prices } = $derived(values);
  const place = $derived(nameOf(view, ...areasOf(event)) || say("some-mine"));
  const results = $derived([
    ...(values.worth ? [say("ore-worth", event.values)] : []),
    ...(values.capacity && values.piece !== "adit" ? [say("now-capacity", event.values)] : []),
    ...(values.drained ? [say("drained", event.values)] : []),
  ]);
</script>

<SeatLine {seat}>
  {say(`event-${event.key}`, { ...values, place })}
  {#if dice && cubes}
    <Cubes {cubes} {say} />
    <span class="soft">(<Dice {dice} {changes} {say} />)</span>
  {:else if dice && event.key !== "priced"}
    <span class="soft">(<Dice {dice} {say} /> {modifier ? signed(modifier) : ""} = {total})</span>
  {/if}
  {#if prices}
    <span>
      {#if tin}<Cubes cubes={[tin]} {say} />×£{prices[0]}{/if}
      {#if tin && copper}+{/if}
      {#if copper}<Cubes cubes={[null, copper]} {say} />×£{prices[1]}{/if}
      = <b>£{values.money}</b>
    </span>
  {:else}
    {#if tin || copper}<Cubes cubes={[tin || null, copper || null]} {say} />{/if}
    {#if results.length}<span>({results.join(say("separator"))})</span>{/if}
    <Amounts {...values} {say} />
  {/if}
</SeatLine>

<style>
  span {
    white-space: nowrap;
  }
</style>
