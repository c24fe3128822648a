<!-- The time left of this turn. A tap pauses the clock, or starts it again. -->
<script lang="ts">
  import { formatDuration } from "../../i18n/format";
  import { say } from "../../i18n/messages.svelte";
  import type { TableSession } from "../session.svelte";

  let { session, left }: { session: TableSession; left: number } = $props();

  const HURRY_SECONDS = 15;

  const { paused, running } = $derived(session.updates.now.clock!);
  const shown = $derived(
    left >= 3600
      ? formatDuration(left, "narrow")
      : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`,
  );
</script>

<button
  class={{ hurry: running && left <= HURRY_SECONDS, stopped: !running }}
  aria-label="{say(paused ? 'clock-resume' : 'clock-pause')} ({shown})"
  disabled={!session.token}
  onclick={() => session.setClockPaused(!paused)}
>
  <span>
    <svg viewBox="0 0 10 10" width="9" height="9" aria-hidden="true">
      <path d={paused ? "M1 0l8 5-8 5z" : "M1 0h3v10H1zM6 0h3v10H6z"} fill="currentColor" />
    </svg>
    {shown}
  </span>
</button>

<style>
  button {
    min-height: var(--tap);
    opacity: 1;
  }
  span {
    display: flex;
    gap: 0.25rem;
    align-items: center;
    padding: 0.2rem 0.45rem;
    border-radius: 1rem;
    background: var(--blue);
    color: #fff;
    font-size: 0.92rem;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .stopped span {
    background: var(--paper);
    color: var(--soft);
  }
  .hurry span {
    background: var(--red);
  }
</style>
