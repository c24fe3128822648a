<!-- What can be done once a table's game is over. -->
<script lang="ts">
  import { api, explain } from "./api";
  import { carryKeys } from "./keys";
  import type { Sitting } from "./sitting.svelte";
  import type { Position } from "./types";
  import { say } from "./words.svelte";

  interface Props {
    sitting: Sitting;
    viewer: number | null;
    /** Whether the game can be reviewed. */
    coached: boolean;
    save(): void;
  }
  let { sitting, viewer, coached, save }: Props = $props();

  const { id, game, rematch } = $derived(sitting.feed.now);

  async function again() {
    try {
      const next =
        rematch ?? (await api<Position>(`tables/${id}/rematch`, sitting.token, {})).rematch;
      if (sitting.token) carryKeys(id, next!);
      location.hash = `/table/${next}`;
    } catch (error) {
      sitting.trouble = explain(error);
    }
  }
</script>

<div class="row">
  {#if sitting.token || rematch}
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
  <button class="button" onclick={save}>{say("download")}</button>
  <a class="button" href="#/new/{game}">{say("new-table")}</a>
</div>

<style>
  @media (max-width: 480px) {
    .button {
      flex: 1 1 auto;
      padding-inline: 0.5rem;
      font-size: 0.85rem;
    }
  }
</style>
