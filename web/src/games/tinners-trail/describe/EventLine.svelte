<script lang="ts">
  import type { GameEvent } from "../../../api/generated/payloads";
  import type { Gain, View } from "../../../api/generated/tinners-trail";
  import { signed } from "../../../i18n/format";
  import type { Translate } from "../../../i18n/messages.svelte";
  import SeatLine from "../../../ui/SeatLine.svelte";
  import Amounts from "../pieces/Amounts.svelte";
  import Cubes from "../pieces/Cubes.svelte";
  import Dice from "../pieces/Dice.svelte";
  import { nameOf } from "../view";

  let { event, view, say }: { event: GameEvent; view: View; say: Translate } = $props();

  type Values = Gain &
    Partial<Record<"seat" | "tin" | "copper" | "modifier" | "total", number>> &
    Partial<Record<"dice" | "changes" | "cubes", number[]>> & { area?: string | string[] };
  const values = $derived(event.values as Values);
  const { seat, area = [], dice, changes, cubes, modifier, total, tin, copper } = $derived(values);
</script>

<SeatLine {seat}>
  {say(`event-${event.key}`, { ...values, place: nameOf(view, ...[area].flat()) })}
  {#if dice && cubes}
    <span><Dice {dice} {changes} {say} /> → <Cubes {cubes} {say} /></span>
  {:else if dice}
    <span class="soft">(<Dice {dice} {say} /> {modifier ? signed(modifier) : ""} = {total})</span>
  {/if}
  {#if tin || copper}<Cubes cubes={[tin || null, copper || null]} {say} />{/if}
  <Amounts {...values} {say} />
</SeatLine>

<style>
  span {
    white-space: nowrap;
  }
</style>
