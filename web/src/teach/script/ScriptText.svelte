<!-- The whole script for one table, to read from the screen or from paper. -->
<script lang="ts">
  import type { Course } from "../course.svelte";
  import { describeTable } from "../describeTable";
  import type { Writing } from "./edits";
  import type { Outline, WordedPassage } from "./outline";
  import PassageText from "./PassageText.svelte";
  import Words from "./Words.svelte";

  interface Props {
    course: Course;
    outline: Outline;
    short: boolean;
    orphans: Writing[];
  }
  let { course, outline, short, orphans }: Props = $props();

  const say = $derived(course.guide.text.translator());
  const waiting = $derived(outline.later.flatMap(({ passages }) => passages));
  const footnoted = $derived(
    [...outline.parts.flatMap(({ passages }) => passages), ...waiting].filter(
      ({ footnote }) => footnote,
    ),
  );
  const numberOf = (passage: WordedPassage) => footnoted.indexOf(passage) + 1;

  function jumpTo(part: string) {
    const heading = document.querySelector<HTMLElement>(`[data-part="${part}"] h2`)!;
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  }
</script>

{#snippet footnotes(passages: WordedPassage[])}
  {#if passages.some(numberOf)}
    <div class="footnotes">
      <b>{say("script-footnotes")}</b>
      {#each passages.filter(numberOf) as passage (passage.id)}
        <p><sup>{numberOf(passage)}</sup> <Words text={passage.footnote} /></p>
      {/each}
    </div>
  {/if}
{/snippet}

<article class="script">
  <header>
    <p class="printed-title">{say("script-of", { title: say("title") })}</p>
    <p class="soft">{describeTable(course)} · {say(short ? "script-short" : "script-full")}</p>
    <nav aria-label={say("script-contents")}>
      {#each outline.parts as { id, title, minutes } (id)}
        <button onclick={() => jumpTo(id)}>
          <span><Words text={title} /></span>
          <span class="soft">{say("script-minutes", { minutes })}</span>
        </button>
      {/each}
      <p class="total">
        <b>{say("script-in-all")}</b>
        <b>{say("script-minutes", { minutes: outline.minutes })}</b>
      </p>
      {#if waiting.length}
        <button onclick={() => jumpTo(":later")}>{say("script-later")}</button>
      {/if}
    </nav>
  </header>

  {#each outline.parts as part (part.id)}
    <section data-part={part.id}>
      <h2 tabindex="-1">
        <Words text={part.title} />
        <span class="soft">{say("script-minutes", { minutes: part.minutes })}</span>
      </h2>
      {#each part.passages as passage (passage.id)}
        <PassageText {course} {passage} footnote={numberOf(passage)} />
      {/each}
      {#if part.waiting.length}
        <p class="soft left">
          <b>{say("script-left")}</b>
          <Words text={part.waiting.map(({ title }) => title).join(" · ")} />
        </p>
      {/if}
      {@render footnotes(part.passages)}
    </section>
  {:else}
    <p>{say("script-all-hidden")}</p>
  {/each}

  {#if waiting.length}
    <section data-part=":later">
      <h2 tabindex="-1">{say("script-later")}</h2>
      <p class="soft">{say("script-later.help")}</p>
      {#each outline.later as { when, passages } (when)}
        <h3><Words text={when} /></h3>
        {#each passages as passage (passage.id)}
          <PassageText {course} {passage} footnote={numberOf(passage)} deferred />
        {/each}
      {/each}
      {@render footnotes(waiting)}
    </section>
  {/if}

  {#if orphans.length}
    <section>
      <h2>{say("script-orphans")}</h2>
      {#each orphans as { id, title, text } (id)}
        <p class="orphan"><b>{title}</b> {text}</p>
      {/each}
    </section>
  {/if}
</article>

<style>
  article {
    padding: 1rem;
    border-radius: 12px;
    background: #fff;
    box-shadow: var(--shadow);
  }
  .printed-title {
    display: none;
    font: 700 18pt var(--serif);
  }
  nav {
    margin-top: 0.4rem;
    columns: 3 16rem;
    gap: 1.6rem;
  }
  nav > * {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    min-height: var(--tap);
    border-bottom: 1px dotted var(--control-border);
    text-align: left;
    break-inside: avoid;
  }
  nav button {
    color: var(--blue);
  }
  .soft:is(span) {
    font-weight: 400;
    white-space: nowrap;
  }
  h2 {
    margin-top: 1.6rem;
    padding-bottom: 0.3rem;
    border-bottom: 3px double var(--ink);
    outline: none;
    font-size: 1.45rem;
    break-after: avoid;
  }
  h3 {
    margin-top: 1rem;
    padding-bottom: 0.2rem;
    color: var(--red);
    font-size: 1.05rem;
    letter-spacing: 0;
    break-after: avoid;
  }
  .left {
    margin-bottom: 0.5rem;
  }
  .footnotes {
    display: grid;
    gap: 0.2rem;
    padding-top: 0.4rem;
    border-top: 1px solid var(--line);
    color: var(--soft);
    font-size: 0.82rem;
    break-inside: avoid;
  }
  .orphan {
    margin-top: 0.5rem;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  @media print {
    article {
      padding: 0;
      box-shadow: none;
    }
    .printed-title {
      display: block;
    }
    nav {
      columns: 3;
      font-size: 9.5pt;
    }
    nav > * {
      min-height: 0;
    }
    h2 {
      margin-top: 0.9rem;
      font-size: 14pt;
    }
    .footnotes {
      font-size: 8pt;
    }
  }
</style>
