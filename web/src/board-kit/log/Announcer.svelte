<!-- Reads each new event to a screen reader. What was already in the log is not read again. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import type { GameEvent } from "../../api/generated/payloads";

  let { log, line }: { log: GameEvent[]; line: Snippet<[GameEvent]> } = $props();

  const MAX_LINES = 20;
  const AFTER_DRAWING_MS = 100;

  /** It follows a little behind, so that wording the lines does not hold up the move on screen. */
  let told = $state.raw(untrack(() => log));
  $effect(() => {
    const now = log;
    setTimeout(() => (told = now), AFTER_DRAWING_MS);
  });

  let known = untrack(() => log.length);
  const from = $derived.by(() => {
    known = Math.min(known, told.length); // An undo shortens the log.
    return Math.max(known, told.length - MAX_LINES);
  });
</script>

<div class="unseen" role="log" aria-live="polite" aria-relevant="additions">
  {#each told.slice(from) as event, number (from + number)}
    <div>{@render line(event)}</div>
  {/each}
</div>

<style>
  .unseen {
    contain: strict; /* A new line then lays out nothing else. */
  }
</style>
