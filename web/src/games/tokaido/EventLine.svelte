<script lang="ts">
  import SeatMark from "../../shell/SeatMark.svelte";
  import type { GameEvent } from "../../shell/types";
  import type { Words } from "../../shell/words.svelte";
  import Amount from "./Amount.svelte";
  import { art } from "./art";
  import { placeName } from "./describe";
  import type { Gain, View } from "./view";

  let { event, view, say }: { event: GameEvent; view: View; say: Words } = $props();

  const { seat, space, coins, points } = $derived(
    event.values as Gain & { seat?: number; space?: number },
  );
  const place = $derived(space === undefined ? "" : placeName(view, space, say));
  const pictures = $derived(
    ["stop", "traveller", "meal", "souvenir", "encounter"].flatMap((kind) =>
      [event.values[kind] ?? []].flat().map((id) => `${kind}/${id}`),
    ),
  );
</script>

<span class="line">
  <span class="mark">
    {#if seat !== undefined}<SeatMark {seat} />{/if}
  </span>
  <span>
    {say(`event-${event.key}`, { ...event.values, place })}
    {#each pictures as picture, number (number)}<img src={art(picture)} alt="" />{/each}
    <Amount {coins} {points} change {say} />
  </span>
</span>

<style>
  .line {
    display: flex;
    gap: 0.4rem;
    overflow-wrap: anywhere;
  }
  .mark {
    flex: none;
    width: 1.3rem;
  }
  img {
    width: 1.4em;
    vertical-align: bottom;
  }
</style>
