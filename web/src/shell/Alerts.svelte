<!-- Over the table: a lost connection, a move on its way, a failure, or the latest note. -->
<script lang="ts">
  import NoteLine from "./NoteLine.svelte";
  import type { Sitting } from "./sitting.svelte";
  import type { Note } from "./types";
  import type { Words } from "./words.svelte";

  let { sitting, note, say }: { sitting: Sitting; note?: Note; say: Words } = $props();

  const MOMENT_MS = 300;
  const NOTE_MS = 5000;

  const feed = $derived(sitting.feed);
  let slow = $state(false);
  let shown = $state.raw<Note>();

  $effect(() => {
    if (!sitting.sending) return void (slow = false);
    const timer = setTimeout(() => (slow = true), MOMENT_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    shown = note;
    const timer = setTimeout(() => (shown = undefined), NOTE_MS);
    return () => clearTimeout(timer);
  });
</script>

<div>
  {#if !feed.online}
    <p class="trouble" role="alert">{say(feed.crowded ? "crowded" : "offline")}</p>
  {:else if sitting.trouble}
    <p class="trouble" role="alert">
      {sitting.trouble}
      <button class="link" onclick={() => (sitting.trouble = null)}>{say("dismiss")}</button>
    </p>
  {/if}
  {#if slow}<p class="panel pending" role="status">{say("move-pending")}</p>{/if}
  {#if shown}<p class="panel" role="status"><NoteLine note={shown} {say} /></p>{/if}
</div>

<style>
  div {
    position: fixed;
    z-index: 6;
    inset: 6rem 1rem auto;
    display: grid;
    gap: 0.4rem;
    justify-items: center;
    pointer-events: none;
  }
  p {
    max-width: 36rem;
    max-height: 7.4rem;
    overflow: hidden;
    box-shadow: var(--shadow);
  }
  .panel {
    padding: 0.45rem 0.8rem;
    border: 2px solid var(--blue);
  }
  .link {
    pointer-events: auto;
  }
  .pending::before {
    content: "";
    display: inline-block;
    width: 0.9rem;
    height: 0.9rem;
    margin: 0 0.5rem -0.1rem 0;
    border: 2px solid var(--line);
    border-top-color: var(--blue);
    border-radius: 50%;
    animation: spin 0.9s linear infinite;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
