<!-- Talk, and the table's own log. It leaves the board usable. -->
<script lang="ts">
  import { api, commandId, explain } from "./api";
  import NoteLine from "./NoteLine.svelte";
  import { settings } from "./settings.svelte";
  import type { Sitting } from "./sitting.svelte";
  import { settleWord } from "./typing";
  import type { Words } from "./words.svelte";

  interface Props {
    sitting: Sitting;
    /** The seat that speaks for this screen. */
    speaker: number | null;
    say: Words;
    onclose(): void;
  }
  let { sitting, speaker, say, onclose }: Props = $props();

  const MOST_LENGTH = 500;

  const notes = $derived(sitting.feed.notes);
  let text = $state("");
  let sending = $state(false);
  let trouble = $state("");
  /** A line sent again after a lost reply keeps its id, and so is said once. */
  let attempt = { id: "", text: "" };

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (sending || !text.trim()) return;
    if (attempt.text !== text) attempt = { id: commandId(), text };
    sending = true;
    try {
      const token = speaker === null ? sitting.token : sitting.tokens[speaker];
      await api(`tables/${sitting.id}/chat`, token, attempt);
      if (text.startsWith(attempt.text)) text = text.slice(attempt.text.length);
      [attempt, trouble] = [{ id: "", text: "" }, ""];
    } catch (error) {
      trouble = explain(error);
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
  {#if trouble}<p class="trouble" role="alert">{trouble}</p>{/if}
  {#if sitting.token}
    <form {onsubmit}>
      <input
        type="text"
        maxlength={MOST_LENGTH}
        autocomplete="off"
        enterkeyhint="send"
        aria-label={say("chat-line")}
        placeholder={say("chat-line")}
        bind:value={text}
        onkeydown={settleWord}
        {@attach (field) => void (matchMedia("(hover)").matches && field.focus())}
      />
      <button class="button" disabled={sending}>{say("chat-send")}</button>
    </form>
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
