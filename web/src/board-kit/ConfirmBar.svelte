<!--
  The last line of the dock: what the selected move does and its button, or why one was refused.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { say } from "../i18n/messages.svelte";
  import type { Turn } from "./types";

  interface Props {
    turn: Turn;
    /** What to do while nothing is selected. */
    hint: string;
    preview: Snippet<[string]>;
    showRule(rule: string): void;
  }
  let { turn, hint, preview, showRule }: Props = $props();

  function confirm({ currentTarget, detail }: MouseEvent & { currentTarget: HTMLElement }) {
    // Removing a button that has the focus makes the browser lay out a half-drawn position.
    if (detail) currentTarget.blur();
    turn.confirm();
  }
</script>

<div class="confirm">
  <div class="words" aria-live="polite">
    {#if turn.refusal}
      {const { message, rule } = $derived(turn.refusal)}
      <p class="trouble">
        {message}
        {#if rule}
          <button class="link" onclick={() => showRule(rule)}>
            {say("see-rule", { id: rule })}
          </button>
        {/if}
      </p>
    {:else if turn.selected !== null}
      {@render preview(turn.selected)}
      {#if turn.warning}<p class="warning">{turn.warning}</p>{/if}
    {:else}
      {hint}
    {/if}
  </div>
  {#if turn.selected !== null}
    <button class="button primary" onclick={confirm}>{say("confirm")}</button>
  {/if}
</div>

<style>
  .confirm {
    position: sticky;
    bottom: 0;
    display: flex;
    gap: 0.7rem;
    align-items: center;
    min-height: 3.1rem;
    background: var(--card);
  }
  .words {
    flex: 1;
    min-width: 0;
  }
  .link {
    white-space: nowrap;
  }
  .button {
    flex: none;
    min-width: 5.5rem;
  }
</style>
