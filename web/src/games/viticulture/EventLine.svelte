<script lang="ts">
  import SeatMark from "../../shell/SeatMark.svelte";
  import type { GameEvent } from "../../shell/types";
  import type { Words } from "../../shell/words.svelte";
  import { art } from "./art";

  let { event, say }: { event: GameEvent; say: Words } = $props();

  const PICTURES: Record<string, string> = { earns: "lira", scores: "point", trains: "train" };
  const { seat, card, action, structure, deck } = $derived(event.values as Record<string, string>);
  const picture = $derived(art(PICTURES[event.key] ?? action ?? structure ?? deck));
</script>

<span class={["line", { season: event.key === "season" }]}>
  {#if seat !== undefined}<SeatMark seat={+seat} />{/if}
  <span>
    {say(`event-${event.key}`, event.values)}
    {#if picture}<img src={picture} alt="" />{/if}
    {#if event.key === "plays"}<span class="soft">{say(`text-${card}`)}</span>{/if}
  </span>
</span>

<style>
  .line {
    display: flex;
    gap: 0.4rem;
    overflow-wrap: anywhere;
  }
  img {
    width: 1.25rem;
    vertical-align: top;
  }
  .season {
    color: var(--wine);
    font-family: var(--serif);
    font-weight: 700;
  }
</style>
