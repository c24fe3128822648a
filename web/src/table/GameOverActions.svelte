<!-- What can be done once a table's game is over. -->
<script lang="ts">
  import { backend } from "../api";
  import { errorMessage } from "../api/errors";
  import { say } from "../i18n/messages.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import ShareRecord from "./replay/ShareRecord.svelte";
  import TableBgStatsLink from "./TableBgStatsLink.svelte";
  import type { TableSession } from "./session.svelte";
  import { copyTokens } from "./tokens";

  interface Props {
    session: TableSession;
    viewer: number | null;
    /** Whether the game can be reviewed. */
    coached: boolean;
    save(): void;
  }
  let { session, viewer, coached, save }: Props = $props();

  const { id, game, rematch } = $derived(session.updates.now);
  let sharing = $state(false);

  async function again() {
    try {
      const next = rematch ?? (await backend.rematch(id, session.token)).rematch;
      if (session.token) copyTokens(id, next!);
      location.hash = `/table/${next}`;
    } catch (error) {
      session.failure = errorMessage(error);
    }
  }
</script>

<div class="row">
  {#if session.token || rematch}
    <button class="button primary" onclick={again}>
      {say(rematch ? "rematch-go" : "rematch")}
    </button>
  {/if}
  {#if coached && viewer === null}
    <a class="button" href="#/review/{id}">{say("review-theirs")}</a>
  {:else if coached}
    <a class="button" href="#/review/{id}/{viewer}">{say("review-mine")}</a>
  {/if}
  <a class="button" href="#/replay/{id}">{say("step-through")}</a>
  <button class="button" onclick={() => (sharing = true)}>{say("share")}</button>
  <button class="button" onclick={save}>{say("download")}</button>
  <TableBgStatsLink table={session.updates.now} position={session.updates.position} />
  <a class="button" href="#/new/{game}">{say("new-table")}</a>
</div>

{#if sharing}
  <Dialog title={say("share")} onclose={() => (sharing = false)}>
    <ShareRecord record={() => backend.position(id)} help={say("record-link.finished")} />
  </Dialog>
{/if}

<style>
  @media (max-width: 480px) {
    .row :global(.button) {
      flex: 1 1 auto;
      padding-inline: 0.5rem;
      font-size: 0.85rem;
    }
  }
</style>
