<script lang="ts">
  import SeatMark from "../../shell/SeatMark.svelte";
  import type { GameEvent } from "../../shell/types";
  import type { Words } from "../../shell/words.svelte";

  let { event, say }: { event: GameEvent; say: Words } = $props();

  const { seat, card } = $derived(event.values as { seat?: number; card?: string });
</script>

<span class={["line", { season: event.key === "season" }]}>
  {#if seat !== undefined}<SeatMark {seat} />{/if}
  <span>
    {say(`event-${event.key}`, event.values)}
    {#if event.key === "plays"}<span class="soft">{say(`text-${card}`)}</span>{/if}
  </span>
</span>

<style>
  .line {
    display: flex;
    gap: 0.4rem;
    overflow-wrap: anywhere;
  }
  .season {
    color: var(--wine);
    font-family: var(--serif);
    font-weight: 700;
  }
</style>
