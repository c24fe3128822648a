<!-- Which stack of pumps to take, and how many of it are still to be placed. -->
<script lang="ts">
  import type { Turn } from "../../../board-kit/types";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { NO_MORE_PUMPS, type Draft } from "../gestures/draft.svelte";

  let { draft, turn, say }: { draft: Draft; turn: Turn; say: Translate } = $props();

  const sizes = $derived(new Set(draft.action === "pumps" ? draft.view.stacks : []));

  function take(size: number) {
    draft.stack = size;
    draft.areas = draft.areas.slice(0, size);
    draft.select();
  }
</script>

<div class="row" data-about="pumps">
  {#each sizes.size > 1 ? sizes : [] as count (count)}
    <button class="button" aria-pressed={count === draft.stack} onclick={() => take(count)}>
      {say("stack", { count })}
    </button>
  {/each}
  <b>{say("pumps-left", { count: draft.stack - draft.areas.length })}</b>
  {#if draft.areas.length}
    <button class="button" onclick={() => draft.unpump()}>{say("pump-back")}</button>
  {:else if draft.view.step === "pump"}
    <button
      class="button"
      aria-pressed={turn.selected === NO_MORE_PUMPS}
      onclick={() => turn.pick(NO_MORE_PUMPS)}
    >
      {say("move-pump-nothing")}
    </button>
  {/if}
</div>

<style>
  div {
    gap: 0.4rem;
    justify-content: center;
  }
  b {
    font-size: 0.87rem;
  }
</style>
