<script lang="ts">
  import type { GameEvent } from "../../../api/generated/payloads";
  import type { Translate } from "../../../i18n/messages.svelte";
  import SeatLine from "../../../ui/SeatLine.svelte";
  import { art } from "../pieces/art";
  import { eventText } from "./events";

  let { event, say }: { event: GameEvent; say: Translate } = $props();

  const PICTURES: Record<string, string> = {
    earns: "lira",
    income: "lira",
    scores: "point",
    trains: "train",
  };
  const { seat, card, action, structure, deck } = $derived(event.values as Record<string, string>);
  const picture = $derived(art(PICTURES[event.key] ?? action ?? structure ?? deck));
</script>

<SeatLine seat={seat === undefined ? undefined : +seat}>
  <span class={{ season: event.key === "season" }}>
    {eventText(event, say)}
    {#if picture}<img src={picture} alt="" />{/if}
    {#if event.key === "plays"}<span class="soft">{say(`text-${card}`)}</span>{/if}
  </span>
</SeatLine>

<style>
  img {
    width: 1.25rem;
    vertical-align: top;
  }
  .season {
    color: var(--viti-accent);
    font-family: var(--serif);
    font-weight: 700;
  }
</style>
