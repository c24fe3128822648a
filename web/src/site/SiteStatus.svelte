<!-- Over every page of the static site: Python's progress as it loads, and what holds a bot up. -->
<script lang="ts">
  import { deviceStatus } from "../api/device/status.svelte";
  import { say } from "../i18n/messages.svelte";

  const { progress, waiting, trouble } = $derived(deviceStatus);
</script>

<div class="site-status on-screen">
  {#if progress !== null}
    <progress value={progress} aria-label={say("python-loading")}></progress>
    {#if waiting}
      <p class="panel" role="status">
        {say("python-progress", { percent: Math.round(100 * progress) })}
      </p>
    {/if}
  {:else if trouble}
    <p class="trouble" role="alert">{trouble}</p>
  {/if}
</div>

<style>
  .site-status {
    position: fixed;
    z-index: 100;
    inset: 0 0 auto;
    display: grid;
    justify-items: center;
    pointer-events: none;
  }
  progress {
    width: 100%;
    height: 4px;
    border: 0;
    background: transparent;
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: transparent;
  }
  progress::-webkit-progress-value {
    background: var(--red);
  }
  progress::-moz-progress-bar {
    background: var(--red);
  }
  p {
    max-width: min(92vw, 30rem);
    margin-top: 3.6rem;
    padding: 0.5rem 1rem;
  }
</style>
