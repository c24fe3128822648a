<script lang="ts">
  import { signed } from "../../shell/figures";
  import SeatLine from "../../shell/SeatLine.svelte";
  import type { GameEvent } from "../../shell/types";
  import type { Words } from "../../shell/words.svelte";
  import Amounts from "./Amounts.svelte";
  import Cubes from "./Cubes.svelte";
  import Dice from "./Dice.svelte";
  import { nameOf, type Gain, type View } from "./view";

  let { event, view, say }: { event: GameEvent; view: View; say: Words } = $props();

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
