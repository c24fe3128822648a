<!-- The nine actions, each with its time and, for a development, how many are on offer. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { arrows, focusFirst } from "../../../ui/keyboard.svelte";
  import { ACTIONS, type Draft } from "../gestures/draft.svelte";
  import Icon from "../pieces/Icon.svelte";

  let { draft, say }: { draft: Draft; say: Translate } = $props();

  const { display, stacks, times } = $derived(draft.view);
  const tabStop = $derived(draft.action ?? ACTIONS.find((action) => draft.isOpen(action)));

  async function choose(action: string, { detail: clicks }: MouseEvent) {
    draft.choose(action);
    if (clicks || !draft.onMap) return;
    await tick();
    focusFirst(".area[tabindex='0']");
  }
</script>

<div class="actions" role="toolbar" aria-label={say("actions")} {@attach arrows(".action")}>
  {#each ACTIONS as action (action)}
    {const stock = $derived(action === "pumps" ? stacks.length : display[action])}
    <button
      class={["action", { open: draft.isOpen(action) }]}
      data-action={action}
      data-about={action === "auction" ? "mine auction" : action}
      aria-pressed={draft.action === action}
      tabindex={action === tabStop ? 0 : -1}
      onclick={(event) => choose(action, event)}
    >
      <b><Icon piece={action} /> <span>{say(`action-${action}`)}</span></b>
      <span class="soft">
        <Icon piece="time" label={say("time")} />{times[action]}
        {#if stock !== undefined}· {say("left", { count: stock })}{/if}
      </span>
      {#if !draft.isOpen(action)}<span class="unseen">{say("unavailable")}</span>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.3rem, 1fr));
    gap: 0.3rem;
  }
  .action {
    min-height: 44px;
    font-size: 0.85rem;
    white-space: nowrap;
  }
  .soft {
    font-size: 0.76rem;
  }
  @media (max-width: 640px), (max-height: 500px) {
    div {
      grid-template-columns: repeat(5, minmax(0, 1fr));
    }
    .action {
      font-size: 0.72rem;
      letter-spacing: -0.03em;
    }
    .soft {
      font-size: 0.7rem;
    }
    .action:last-child {
      grid-column: span 2;
    }
  }
  /* On a short screen a hint takes their room, so that the hinted area can be seen on the map. */
  @media (max-height: 700px) {
    :global(aside:has(> .advice) ~ main) .actions:has([aria-pressed="true"]) {
      display: none;
    }
  }
</style>
