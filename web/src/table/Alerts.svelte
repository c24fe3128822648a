<!-- Over the table: a lost connection, a move on its way, a failure, or the latest note. -->
<script lang="ts">
  import type { Note } from "../api/generated/payloads";
  import { recoverWhenReconnected } from "../api/reconnection.svelte";
  import type { Translate } from "../i18n/messages.svelte";
  import NoteLine from "./chat/NoteLine.svelte";
  import type { TableSession } from "./session.svelte";

  let { session, note, say }: { session: TableSession; note?: Note; say: Translate } = $props();

  const SLOW_MS = 300;
  const NOTE_MS = 5000;

  const updates = $derived(session.updates);
  let slow = $state(false);
  let shown = $state.raw<Note>();

  recoverWhenReconnected(
    () => !session.sending && session.failure,
    () => (session.failure = null),
  );

  $effect(() => {
    if (!session.sending) return void (slow = false);
    const timer = setTimeout(() => (slow = true), SLOW_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    shown = note;
    const timer = setTimeout(() => (shown = undefined), NOTE_MS);
    return () => clearTimeout(timer);
  });
</script>

<div>
  {#if !updates.online}
    <p class="trouble" role="alert">{say(updates.crowded ? "crowded" : "offline")}</p>
  {:else if session.failure}
    <p class="trouble" role="alert">
      {session.failure}
      <button class="link" onclick={() => (session.failure = null)}>{say("dismiss")}</button>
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
