<!-- The question before a move that ends free undo, and the request for consent after it. -->
<script lang="ts">
  import type { Translate } from "../../i18n/messages.svelte";
  import { changeSetting, settings } from "../../storage/settings.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import type { TableSession } from "../session.svelte";
  import TakenBack from "./TakenBack.svelte";

  interface Props {
    session: TableSession;
    say: Translate;
    /** Whether the request was put aside, to look at the board or to talk it over. */
    aside: boolean;
  }
  let { session, say, aside = $bindable() }: Props = $props();

  const asked = $derived(session.updates.now.undo_request);
  const mustAnswer = $derived(asked?.waiting.some((seat) => session.seats.includes(seat)));

  $effect(() => {
    if (!asked) aside = false;
  });
</script>

{#if session.undoWarning.answer}
  <Dialog title={say("warning-title")} onclose={() => session.undoWarning.answer?.(false)}>
    <p>{say("warning-reveal")}</p>
    <div class="row">
      <button class="button primary" onclick={() => session.undoWarning.answer?.(true)}>
        {say("warning-go-on")}
      </button>
      <button class="button" onclick={() => session.undoWarning.answer?.(false)}>
        {say("never-mind")}
      </button>
    </div>
    <label class="choice soft">
      <input
        type="checkbox"
        checked={settings.warn}
        onchange={(event) => changeSetting("warn", event.currentTarget.checked)}
      />
      {say("setting-warn")}
    </label>
  </Dialog>
{:else if asked && !aside && (mustAnswer || session.seats.includes(asked.seat))}
  <Dialog title={say("undo-title")} onclose={() => (aside = true)}>
    <TakenBack {asked} table={session.updates.now} {say} />
    <p><b>{say(mustAnswer ? "undo-question" : "undo-waiting", { seat: asked.waiting })}</b></p>
    <div class="row">
      {#if mustAnswer}
        <button class="button primary" onclick={() => session.answerUndo(true)}>
          {say("undo-agree")}
        </button>
      {/if}
      <button class="button" onclick={() => session.answerUndo(false)}>{say("undo-refuse")}</button>
    </div>
  </Dialog>
{/if}
