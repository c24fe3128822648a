<!-- The script as a list of titles, in which to hide, move and annotate passages. -->
<script lang="ts">
  import { tick } from "svelte";
  import { say } from "../../i18n/messages.svelte";
  import type { Course } from "../course.svelte";
  import EarlierVersions from "./EarlierVersions.svelte";
  import {
    MAX_HOUSE_RULES,
    newHouseRuleId,
    rewritten,
    type Edits,
    type Place,
    type Writing,
  } from "./edits";
  import { move, nextPlace, removeHouseRule } from "./order";
  import type { Part } from "./outline";
  import PassageDialog from "./PassageDialog.svelte";
  import { withoutReadings } from "./readings";
  import type { SavedScript } from "./savedScript.svelte";

  interface Props {
    course: Course;
    saved: SavedScript;
    parts: Part[];
    orphans: Writing[];
  }
  let { course, saved, parts, orphans }: Props = $props();

  const ours = $derived(course.guide.script);
  /** The id of the passage whose dialog is open. */
  let opened = $state("");
  const passage = $derived(
    parts.flatMap(({ passages }) => passages).find(({ id }) => id === opened),
  );
  /** The edits as they were before the last deletion, until something else is changed. */
  let undo = $state.raw<Edits>();
  let announcement = $state("");
  let list: HTMLElement;

  function change(changed: (edits: Edits) => Edits) {
    undo = undefined;
    saved.change(changed);
  }

  function remove(changed: (edits: Edits) => Edits) {
    const before = saved.edits;
    change(changed);
    [undo, opened] = [before, ""];
  }

  function restore() {
    const before = undo;
    if (before) change(() => before);
  }

  function show(id: string, shown: boolean) {
    change((edits) => {
      const others = edits.hidden.filter((each) => each !== id);
      return { ...edits, hidden: shown ? others : [...others, id] };
    });
  }

  const moveTo = (place: Place) => change((edits) => move(ours, edits, place));

  /** The button stays under the finger and keeps the focus, so that it can be pressed again. */
  async function step(id: string, by: -1 | 1) {
    const place = nextPlace(parts, id, by);
    if (!place) return;
    const button = () =>
      list.querySelector<HTMLElement>(`[data-row="${CSS.escape(id)}"] [data-by="${by}"]`)!;
    const top = button().getBoundingClientRect().top;
    moveTo(place);
    await tick();
    button().focus({ preventScroll: true });
    scrollBy(0, button().getBoundingClientRect().top - top);
    const { title, passages } = parts.find((part) => part.id === place.part)!;
    const number = passages.findIndex((each) => each.id === id) + 1;
    announcement = say("script-moved", { number, heading: withoutReadings(title) });
  }

  function addHouseRule(part: Part) {
    const id = newHouseRuleId();
    change((edits) => {
      const houseRules = [...edits.houseRules, { id, title: "", text: "" }];
      const after = part.passages.at(-1)?.id ?? null;
      return move(ours, { ...edits, houseRules }, { id, part: part.id, after });
    });
    opened = id;
  }

  function close() {
    const rule = saved.edits.houseRules.find(({ id }) => id === opened);
    if (rule && !(rule.title + rule.text).trim()) {
      change((edits) => removeHouseRule(ours, edits, rule.id));
    }
    opened = "";
  }

  function removeNote(note: Writing) {
    remove((edits) => ({ ...edits, notes: rewritten(edits.notes, note, false) }));
  }
</script>

<div class="editor on-screen" bind:this={list}>
  <p class="soft">{say("script-edit.help")}</p>
  <p class="unseen" aria-live="polite">{announcement}</p>
  {#each parts as part (part.id)}
    <section class="panel">
      <h2>{withoutReadings(part.title)}</h2>
      <ul>
        {#each part.passages as { id, hidden, houseRule, note, ...words } (id)}
          {const title = $derived(withoutReadings(words.title))}
          <li data-row={id} class={{ hidden }}>
            <label class="choice">
              <input type="checkbox" bind:checked={() => !hidden, (shown) => show(id, shown)} />
              <span class="name">{title}</span>
              {#if houseRule}
                <span class="soft">{words.text}</span>
              {:else if note}
                <span class="soft">{say("script-note")} · {note}</span>
              {/if}
            </label>
            {#each [-1, 1] as const as by (by)}
              <button
                class="button quiet"
                data-by={by}
                aria-label={say(by < 0 ? "script-up" : "script-down", { title })}
                onclick={() => step(id, by)}
              >
                {by < 0 ? "↑" : "↓"}
              </button>
            {/each}
            <button
              class="button quiet link"
              aria-label="{say(houseRule ? 'script-change' : 'script-note')}: {title}"
              onclick={() => (opened = id)}
            >
              {say(houseRule ? "script-change" : "script-note")}
            </button>
          </li>
        {/each}
      </ul>
      <button
        class="button"
        disabled={saved.edits.houseRules.length >= MAX_HOUSE_RULES}
        onclick={() => addHouseRule(part)}
      >
        {say("script-add-house-rule")}
      </button>
    </section>
  {/each}

  {#if orphans.length}
    <section class="panel">
      <h2>{say("script-orphans")}</h2>
      <ul>
        {#each orphans as note (note.id)}
          <li>
            <p><b>{note.title}</b> {note.text}</p>
            <button class="button quiet link" onclick={() => removeNote(note)}>
              {say("script-delete")}
            </button>
          </li>
        {/each}
      </ul>
    </section>
  {/if}

  <EarlierVersions {saved} onreplace={() => (undo = undefined)} />

  {#if undo}
    <p class="undo panel row" role="status">
      {say("script-deleted")}
      <button class="button" onclick={restore}>
        {say("script-undo")}
      </button>
    </p>
  {/if}
</div>

{#if passage}
  <PassageDialog
    {passage}
    {parts}
    edits={saved.edits}
    {change}
    {moveTo}
    onremove={() => remove((edits) => removeHouseRule(ours, edits, opened))}
    onclose={close}
  />
{/if}

<style>
  .editor {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
    max-width: 44rem;
    overflow-anchor: none;
  }
  h2 {
    font-size: 1.2rem;
  }
  ul {
    margin-block: 0.4rem;
  }
  li {
    display: flex;
    align-items: center;
    border-top: 1px solid var(--line);
  }
  li > :first-child {
    flex: 1;
    min-width: 0;
    padding-block: 0.6rem;
    overflow-wrap: anywhere;
  }
  .choice {
    grid-template-columns: auto minmax(0, 1fr);
  }
  .choice .soft {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .hidden .name {
    color: var(--soft);
    text-decoration: line-through;
  }
  .button.link {
    color: var(--blue);
    font-weight: 400;
    text-decoration: underline;
  }
  .undo {
    position: sticky;
    bottom: 0.6rem;
    justify-content: space-between;
    box-shadow: var(--shadow);
  }
</style>
