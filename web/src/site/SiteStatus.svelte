<!-- Over every page of the static site: Python's progress, what holds a bot up, and updates. -->
<script lang="ts">
  import { deviceStatus } from "../api/device/status.svelte";
  import { say } from "../i18n/messages.svelte";
  import { acceptUpdate, offline, startOffline } from "./offline.svelte";

  const NOTICE_MS = 4000;

  const { progress, waiting, trouble } = $derived(deviceStatus);
  let postponed = $state(false);

  void startOffline();

  $effect(() => {
    if (offline.justSaved) setTimeout(() => (offline.justSaved = false), NOTICE_MS);
  });
</script>

<div class="site-status on-screen">
  {#if progress !== null}
    <section aria-label={say("python-loading")}>
      <progress value={progress} aria-label={say("python-loading")}></progress>
    </section>
    {#if waiting}
      <p class="panel" role="status">
        {say("python-progress", { percent: Math.round(100 * progress) })}
      </p>
    {/if}
  {:else if trouble}
    <p class="trouble" role="alert">{trouble}</p>
  {:else if offline.justSaved}
    <p class="panel brief" role="status">{say("offline-state.ready")}</p>
  {/if}
</div>

{#if offline.updateWaiting && !postponed}
  <aside class="row on-screen" aria-label={say("update-waiting")}>
    <span role="status">{say("update-waiting")}</span>
    <button class="button primary" onclick={acceptUpdate}>{say("update-waiting.accept")}</button>
    <button class="button" onclick={() => (postponed = true)}>{say("update-waiting.later")}</button>
  </aside>
{/if}

<style>
  .site-status {
    position: fixed;
    z-index: 100;
    inset: 0 0 auto;
    display: grid;
    justify-items: center;
    pointer-events: none;
  }
  section,
  progress {
    display: block;
    width: 100%;
  }
  progress {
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
  aside {
    justify-content: center;
    padding: 0.4rem 0.8rem;
    background: var(--glow);
  }
  p {
    max-width: min(92vw, 30rem);
    margin-top: 3.6rem;
    padding: 0.5rem 1rem;
  }
  /* It covers the top bar for a moment, and not the line that says whose turn it is. */
  .brief {
    margin-top: 0.3rem;
  }
</style>
