<!-- The question before a move that ends free undo, and the request for consent after it. -->
<script lang="ts">
  import Dialog from "./Dialog.svelte";
  import { change, settings } from "./settings.svelte";
  import type { Sitting } from "./sitting.svelte";
  import type { Words } from "./words.svelte";

  interface Props {
    sitting: Sitting;
    say: Words;
    /** Whether the request was put aside, to look at the board or to talk it over. */
    aside: boolean;
  }
  let { sitting, say, aside = $bindable() }: Props = $props();

  const asked = $derived(sitting.feed.now.undo_request);
  const mustAnswer = $derived(asked?.waiting.some((seat) => sitting.seats.includes(seat)));

  $effect(() => {
    if (!asked) aside = false;
  });
</script>

{#if sitting.line.answer}
  <Dialog title={say("warning-title")} onclose={() => sitting.line.answer?.(false)}>
    <p>{say("warning-reveal")}</p>
    <div class="row">
      <button class="button primary" onclick={() => sitting.line.answer?.(true)}>
        {say("warning-go-on")}
      </button>
      <button class="button" onclick={() => sitting.line.answer?.(false)}>
        {say("never-mind")}
      </button>
    </div>
    <label class="choice soft">
      <input
        type="checkbox"
        checked={settings.warn}
        onchange={(event) => change("warn", event.currentTarget.checked)}
      />
      {say("setting-warn")}
    </label>
  </Dialog>
{:else if asked && !aside && (mustAnswer || sitting.seats.includes(asked.seat))}
  <Dialog title={say("undo-title")} onclose={() => (aside = true)}>
    <p>{say("undo-asked", { seat: asked.seat })}</p>
    <p><b>{say(mustAnswer ? "undo-question" : "undo-waiting", { seat: asked.waiting })}</b></p>
    <div class="row">
      {#if mustAnswer}
        <button class="button primary" onclick={() => sitting.answerUndo(true)}>
          {say("undo-agree")}
        </button>
      {/if}
      <button class="button" onclick={() => sitting.answerUndo(false)}>{say("undo-refuse")}</button>
    </div>
  </Dialog>
{/if}
