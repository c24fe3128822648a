<!-- What happened since the player last looked, in the board's own words. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { GameEvent } from "../../api/generated/payloads";
  import { say } from "../../i18n/messages.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { getRecapSource } from "./recapContext";

  let { log, line }: { log: GameEvent[]; line: Snippet<[GameEvent]> } = $props();

  const MAX_LINES = 60;
  const missed = getRecapSource();
  const events = $derived(log.slice(missed?.from ?? log.length));
</script>

{#if missed && events.length}
  <Dialog title={say("recap-title")} onclose={() => missed.dismiss()}>
    {#if events.length > MAX_LINES}
      <p class="soft">{say("recap-earlier", { count: events.length - MAX_LINES })}</p>
    {/if}
    <ol>
      {#each events.slice(-MAX_LINES) as event, number (number)}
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
