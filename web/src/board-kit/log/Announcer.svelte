<!-- Reads each new event to a screen reader. What was already in the log is not read again. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import type { GameEvent } from "../../api/generated/payloads";

  let { log, line }: { log: GameEvent[]; line: Snippet<[GameEvent]> } = $props();

  const MAX_LINES = 20;
  let known = untrack(() => log.length);
  const from = $derived.by(() => {
    known = Math.min(known, log.length); // An undo shortens the log.
    return Math.max(known, log.length - MAX_LINES);
  });
</script>

<div class="unseen" role="log" aria-live="polite" aria-relevant="additions">
  {#each log.slice(from) as event, number (from + number)}
    <div>{@render line(event)}</div>
  {/each}
</div>
