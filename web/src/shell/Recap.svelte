<!-- What happened since the player last looked, in the board's own words. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Dialog from "./Dialog.svelte";
  import { missedHere } from "./recap";
  import type { GameEvent } from "./types";
  import { say } from "./words.svelte";

  let { log, line }: { log: GameEvent[]; line: Snippet<[GameEvent]> } = $props();

  const MOST_LINES = 60;
  const missed = missedHere();
  const events = $derived(log.slice(missed?.from ?? log.length));
</script>

{#if missed && events.length}
  <Dialog title={say("recap-title")} onclose={() => missed.dismiss()}>
    {#if events.length > MOST_LINES}
      <p class="soft">{say("recap-earlier", { count: events.length - MOST_LINES })}</p>
    {/if}
    <ol>
      {#each events.slice(-MOST_LINES) as event, number (number)}
        <li>{@render line(event)}</li>
      {/each}
    </ol>
    <button class="button primary" onclick={() => missed.dismiss()}>{say("recap-done")}</button>
  </Dialog>
{/if}

<style>
  li {
    padding: 0.25rem 0;
  }
  li + li {
    border-top: 1px solid #eee4cc;
  }
  button {
    position: sticky;
    bottom: 0.6rem;
  }
</style>
