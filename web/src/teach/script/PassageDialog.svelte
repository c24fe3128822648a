<!-- A passage's note or a house rule's words, and its place. Each change is stored as it is made. -->
<script lang="ts">
  import { say } from "../../i18n/messages.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { MAX_TEXT, MAX_TITLE, rewritten, type Edits, type Place, type Writing } from "./edits";
  import { allPlaces, placeOf } from "./order";
  import type { Part, WordedPassage } from "./outline";
  import { withoutReadings } from "./readings";
  import Speech from "./Speech.svelte";

  interface Props {
    passage: WordedPassage;
    parts: Part[];
    edits: Edits;
    change(changed: (edits: Edits) => Edits): void;
    moveTo(place: Place): void;
    onremove(): void;
    onclose(): void;
  }
  let { passage, parts, edits, change, moveTo, onremove, onclose }: Props = $props();

  const { id, houseRule } = $derived(passage);
  const title = $derived(withoutReadings(passage.title));
  const kind = $derived(houseRule ? "houseRules" : "notes");
  const writing = $derived(edits[kind].find((each) => each.id === id) ?? { id, title, text: "" });
  const places = $derived(allPlaces(parts, id));

  /** An input method can type past a field's `maxlength`. */
  function write(typed: Partial<Writing>) {
    const { title, text } = { ...writing, ...typed };
    const item = { id, title: title.slice(0, MAX_TITLE), text: text.slice(0, MAX_TEXT) };
    change((edits) => ({ ...edits, [kind]: rewritten(edits[kind], item, houseRule || !!text) }));
  }

  function nameOf(part: Part, after: string | null): string {
    const before = part.passages.find((each) => each.id === after);
    if (!before) return say("script-first-in", { heading: withoutReadings(part.title) });
    return say("script-after", { title: withoutReadings(before.title) });
  }
</script>

<Dialog title={houseRule ? say("script-house-rule") : title} {onclose}>
  {#if houseRule}
    <label>
      <b>{say("script-house-rule.name")}</b>
      <input
        type="text"
        maxlength={MAX_TITLE}
        bind:value={() => writing.title, (title) => write({ title })}
      />
    </label>
  {:else}
    <div><Speech passage={{ ...passage, note: "" }} /></div>
  {/if}
  <label>
    <b>{say(houseRule ? "script-house-rule.text" : "script-note.label")}</b>
    <textarea
      rows="4"
      maxlength={MAX_TEXT}
      bind:value={() => writing.text, (text) => write({ text })}></textarea>
  </label>
  <p class="soft">{say("script-saved-as-typed", { used: writing.text.length, limit: MAX_TEXT })}</p>
  <label>
    <b>{say("script-place")}</b>
    <select bind:value={() => placeOf(parts, id), (number) => moveTo(places[number])}>
      {#each parts as part (part.id)}
        <optgroup label={withoutReadings(part.title)}>
          {#each places as place, number (number)}
            {#if place.part === part.id}
              <option value={number}>{nameOf(part, place.after)}</option>
            {/if}
          {/each}
        </optgroup>
      {/each}
    </select>
  </label>
  <div class="row">
    <button
      class="button primary"
      onclick={(event) => event.currentTarget.closest("dialog")!.close()}
    >
      {say("dismiss")}
    </button>
    {#if houseRule}<button class="button" onclick={onremove}>{say("script-delete")}</button>{/if}
  </div>
</Dialog>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
  }
  textarea {
    padding: 0.5rem 0.6rem;
    border: 1px solid var(--control-border);
    border-radius: 8px;
    color: inherit;
    font: inherit;
    font-size: 16px;
    resize: vertical;
  }
  .soft {
    margin-top: -0.4rem;
  }
  .row {
    justify-content: space-between;
  }
</style>
