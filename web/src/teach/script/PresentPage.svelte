<!-- The script a passage at a time, for a screen that the whole table can see. -->
<script lang="ts" module>
  /** In an address, what comes between the game and a passage's id. */
  export const SLIDE = "slide";
</script>

<script lang="ts">
  import { flushSync, untrack } from "svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import TopBar from "../../ui/TopBar.svelte";
  import type { Course } from "../course.svelte";
  import { describeTable } from "../describeTable";
  import { orphanedNotes, outline, wordParts } from "./outline";
  import { withoutReadings } from "./readings";
  import type { SavedScript } from "./savedScript.svelte";
  import ScriptText from "./ScriptText.svelte";
  import Slide from "./Slide.svelte";

  interface Props {
    course: Course;
    saved: SavedScript;
    /** It opens at the first of these passages that the table hears, or else at the top. */
    start: string[];
  }
  let { course, saved, start }: Props = $props();

  const FORWARD = ["ArrowRight", "ArrowDown", "PageDown", " ", "Enter"];
  const BACKWARD = ["ArrowLeft", "ArrowUp", "PageUp", "Backspace"];
  const SWIPE_PIXELS = 60;

  const say = $derived(course.guide.text.translator());
  const game = $derived(course.info.id);
  const script = $derived(
    outline(wordParts(course.guide, course.values, saved.edits), saved.short),
  );
  const sections = $derived([
    ...script.parts,
    ...script.later.map(({ when, passages }) => {
      return { title: `${say("script-later")} · ${when}`, passages };
    }),
  ]);
  const slides = $derived(
    sections.flatMap(({ title, passages }) =>
      passages.map((passage) => ({ heading: title, passage })),
    ),
  );
  const numberOf = (id?: string) => slides.findIndex(({ passage }) => passage.id === id);

  let current = $state(untrack(() => start.map(decodeId).find((id) => numberOf(id) >= 0)));
  const at = $derived(Math.max(0, numberOf(current)));
  const last = $derived(slides.length - 1);
  let listing = $state(false);
  let printing = $state(false);
  let touched: Touch | undefined;

  $effect(() => {
    const id = slides[at] && encodeURIComponent(slides[at].passage.id);
    if (!id) return;
    history.replaceState(null, "", `#/present/${game}/${SLIDE}/${id}`);
    // Opening the first slide does not forget where an earlier presentation was left.
    if (current) saved.place = at > 0 && at < last ? id : null;
  });

  function decodeId(written: string): string {
    return new URLSearchParams(`id=${written}`).get("id")!;
  }

  function go(to: number) {
    current = slides[to]?.passage.id ?? current;
  }

  /** The keys turn the page whichever button was used last, except that Enter presses it. */
  function onkeydown(event: KeyboardEvent) {
    const { key, target } = event;
    if (listing || event.altKey || event.metaKey || event.ctrlKey) return;
    if (key === "Enter" && (target as Element).closest("a, button")) return;
    if (BACKWARD.includes(key) || (key === " " && event.shiftKey)) go(at - 1);
    else if (FORWARD.includes(key)) go(at + 1);
    else if (key === "Home" || key === "End") go(key === "Home" ? 0 : last);
    else return;
    event.preventDefault();
  }

  function ontouchstart({ touches }: TouchEvent) {
    touched = touches.length === 1 && visualViewport?.scale === 1 ? touches[0] : undefined;
  }

  function ontouchend({ changedTouches: [end] }: TouchEvent) {
    if (!touched || listing) return;
    const [across, down] = [end.clientX - touched.clientX, end.clientY - touched.clientY];
    if (Math.abs(across) > Math.max(SWIPE_PIXELS, 2 * Math.abs(down))) go(at - Math.sign(across));
  }
</script>

<svelte:window
  {onkeydown}
  {ontouchstart}
  {ontouchend}
  onbeforeprint={() => flushSync(() => (printing = true))}
  onafterprint={() => (printing = false)}
/>

{#if printing}
  {const orphans = $derived(orphanedNotes(course.guide.script, saved.edits))}
  <ScriptText {course} outline={script} short={saved.short} {orphans} />
{/if}
<div class="presentation on-screen">
  <TopBar title={say("title")}>
    <button class="button quiet" onclick={() => print()}>{say("print")}</button>
    <a class="button quiet" href="#/script/{game}">{say("script-to-text")}</a>
  </TopBar>
  <main aria-live="polite">
    {#if slides.length}
      {#key slides[at].passage.id}<Slide {course} {...slides[at]} />{/key}
    {:else}
      <h1 class="page">{say("script-all-hidden")}</h1>
    {/if}
  </main>
  <nav aria-label={say("script-slides")}>
    <progress
      class="progress-line"
      max={slides.length}
      value={at + 1}
      aria-label={say("script-slides")}
    ></progress>
    <p class="soft">{describeTable(course)}</p>
    <button class="button" aria-disabled={at === 0} onclick={() => go(at - 1)}>
      {say("script-previous")}
    </button>
    <button
      class="button quiet count"
      title={say("script-contents")}
      onclick={() => (listing = true)}
    >
      {Math.min(at + 1, slides.length)} / {slides.length} ☰
    </button>
    <button class="button primary" aria-disabled={at >= last} onclick={() => go(at + 1)}>
      {say("next")}
    </button>
  </nav>
</div>

{#if listing}
  <Dialog title={say("script-contents")} onclose={() => (listing = false)}>
    {#each sections as { title, passages }, number (number)}
      <section>
        <h3>{withoutReadings(title)}</h3>
        {#each passages as { id, title } (id)}
          <button
            class="entry"
            aria-current={numberOf(id) === at}
            onclick={() => ([current, listing] = [id, false])}
          >
            {numberOf(id) + 1}. {withoutReadings(title)}
          </button>
        {/each}
      </section>
    {/each}
  </Dialog>
{/if}

<style>
  .presentation {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100dvh;
    background: var(--card);
  }
  nav {
    position: relative;
    display: flex;
    gap: 0.5rem;
    align-items: center;
    padding: 0.6rem 0.75rem max(0.4rem, env(safe-area-inset-bottom));
  }
  nav p {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  nav .button {
    min-width: 6rem;
  }
  [aria-disabled="true"] {
    opacity: 0.45;
    cursor: default;
  }
  progress {
    position: absolute;
    inset: 0 0 auto;
  }
  .entry {
    width: 100%;
    min-height: var(--tap);
    padding: 0 0.5rem;
    border-radius: 6px;
    overflow-wrap: anywhere;
    text-align: left;
  }
  .entry[aria-current="true"] {
    background: var(--glow);
    font-weight: 700;
  }
  @media (max-width: 640px) {
    nav p {
      display: none;
    }
    nav .button {
      flex: 1;
    }
  }
</style>
