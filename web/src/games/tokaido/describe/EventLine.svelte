<script lang="ts">
  import type { GameEvent } from "../../../api/generated/payloads";
  import type { View } from "../../../api/generated/tokaido";
  import type { Translate } from "../../../i18n/messages.svelte";
  import SeatLine from "../../../ui/SeatLine.svelte";
  import Amount from "../pieces/Amount.svelte";
  import { art } from "../pieces/art";
  import type { Gain } from "../view";
  import { picturesOf } from "./events";
  import { placePhrase } from "./moves";

  let { event, view, say }: { event: GameEvent; view: View; say: Translate } = $props();

  const { seat, space, coins, points } = $derived(
    event.values as Gain & { seat?: number; space?: number },
  );
  const place = $derived(space === undefined ? "" : placePhrase(view, space, say));
  const pictures = $derived(picturesOf(event));
</script>

<SeatLine {seat}>
  {say(`event-${event.key}`, { ...event.values, place })}
  {#each pictures as picture, number (number)}<img src={art(picture)} alt="" />{/each}
  <Amount {coins} {points} change {say} />
</SeatLine>

<style>
  img {
    width: 1.4em;
    vertical-align: bottom;
  }
</style>
