<!-- The chat, with the table's own notes. The board stays usable while it is open. -->
<script lang="ts">
  import { backend } from "../../api";
  import { commandId } from "../../api/commandId";
  import { errorMessage } from "../../api/errors";
  import { recoverWhenReconnected } from "../../api/reconnection.svelte";
  import type { Translate } from "../../i18n/messages.svelte";
  import { settings } from "../../storage/settings.svelte";
  import { ignoreImeEnter } from "../../ui/ime";
  import OnBack from "../../ui/OnBack.svelte";
  import type { TableSession } from "../session.svelte";
  import NoteLine from "./NoteLine.svelte";

  interface Props {
    session: TableSession;
    /** The seat that speaks for this screen. */
    speaker: number | null;
    say: Translate;
    onclose(): void;
  }
  let { session, speaker, say, onclose }: Props = $props();

  const MAX_LENGTH = 500;

  const notes = $derived(session.updates.notes);
  let text = $state("");
  let sending = $state(false);
  let failure = $state("");
  /** A line sent again after a lost reply keeps its id, and so is said once. */
  let attempt = { id: "", text: "" };

  recoverWhenReconnected(
    () => failure,
    () => (failure = ""),
  );

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (sending || !text.trim()) return;
    if (attempt.text !== text) attempt = { id: commandId(), text };
    sending = true;
    try {
      const token = speaker === null ? session.token : session.tokens[speaker];
      await backend.chat(session.id, token, attempt);
      if (text.startsWith(attempt.text)) text = text.slice(attempt.text.length);
      [attempt, failure] = [{ id: "", text: "" }, ""];
    } catch (error) {
      failure = errorMessage(error);
    }
    sending = false;
  }

  function when(seconds: number): string {
    const time = new Date(1000 * seconds);
    const today = time.toDateString() === new Date().toDateString();
    const day = today ? {} : ({ month: "numeric", day: "numeric" } as const);
    return time.toLocaleString(settings.language, { ...day, hour: "numeric", minute: "2-digit" });
  }

  function showLast(list: HTMLElement) {
    if (notes.length) list.scrollTop = list.scrollHeight;
  }
</script>

<svelte:window onkeydown={(event) => event.key === "Escape" && !event.isComposing && onclose()} />

<OnBack onback={onclose} />
<section class="panel" aria-label={say("chat-title")}>
  <header>
    <h2>{say("chat-title")}</h2>
    <button class="button quiet" aria-label={say("dismiss")} onclick={onclose}>✕</button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <ol tabindex="0" aria-live="polite" {@attach showLast}>
    {#each notes as note (note.number)}
      <li><NoteLine {note} {say} /><time>{when(note.time)}</time></li>
    {:else}
      <li class="soft">{say("chat-none")}</li>
    {/each}
  </ol>
  {#if failure}<p class="trouble" role="alert">{failure}</p>{/if}
  {#if session.token}
    <form {onsubmit}>
      <input
        type="text"
        maxlength={MAX_LENGTH}
        autocomplete="off"
        enterkeyhint="send"
        aria-label={say("chat-line")}
        placeholder={say("chat-line")}
        bind:value={text}
        onkeydown={ignoreImeEnter}
        {@attach (field) => void (matchMedia("(hover)").matches && field.focus())}
      />
      <button class="button" disabled={sending}>{say("chat-send")}</button>
    </form>
  {:else if session.updates.now.chat_hidden}
    <p class="soft">{say("chat-is-hidden")}</p>
  {/if}
</section>

<style>
  section {
    position: fixed;
    z-index: 7;
    right: 0.75rem;
    bottom: 0.5rem;
    display: flex;
    flex-direction: column;
    width: clamp(22rem, 31vw, 30rem);
    height: min(26rem, 70dvh);
    padding: 0;
    box-shadow: 0 4px 28px #26303f55;
  }
  header,
  form {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    justify-content: space-between;
  }
  header {
    padding: 0.1rem 0.3rem 0.1rem 0.9rem;
    border-bottom: 1px solid var(--line);
  }
  h2 {
    font-size: 1.1rem;
  }
  ol {
    flex: 1;
    padding: 0.4rem 0.8rem;
    overflow-y: auto;
    overscroll-behavior: contain;
  }
  li {
    display: flex;
    gap: 0.6rem;
    justify-content: space-between;
    padding: 0.2rem 0;
  }
  time {
    flex: none;
    color: var(--soft);
    font-size: 0.72rem;
    line-height: 1.4rem;
  }
  form {
    padding: 0.5rem 0.6rem max(0.6rem, env(safe-area-inset-bottom));
  }
  p.soft {
    padding: 0.5rem 0.8rem;
  }
  input {
    flex: 1;
  }
  @media (max-width: 899px) {
    section {
      inset: auto 0 0;
      width: auto;
      border-radius: 16px 16px 0 0;
    }
  }
</style>
