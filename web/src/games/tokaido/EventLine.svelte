<script lang="ts">
  import SeatLine from "../../shell/SeatLine.svelte";
  import type { GameEvent } from "../../shell/types";
  import type { Words } from "../../shell/words.svelte";
  import Amount from "./Amount.svelte";
  import { art } from "./art";
  import { placePhrase } from "./describe";
  import type { Gain, View } from "./view";

  let { event, view, say }: { event: GameEvent; view: View; say: Words } = $props();

  const { seat, space, coins, points } = $derived(
    event.values as Gain & { seat?: number; space?: number },
  );
  const place = $derived(space === undefined ? "" : placePhrase(view, space, say));
  const pictures = $derived(
    ["stop", "traveller", "meal", "souvenir", "encounter"].flatMap((kind) =>
      [event.values[kind] ?? []].flat().map((id) => `${kind}/${id}`),
    ),
  );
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
