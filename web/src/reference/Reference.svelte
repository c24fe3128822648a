<!-- The rules, glossary, cards and search under some options. With `about`, only those entries. -->
<script lang="ts">
  import { errorMessage } from "../api/errors";
  import { onceReconnected } from "../api/reconnection.svelte";
  import type { Options } from "../api/generated/payloads";
  import { settings } from "../storage/settings.svelte";
  import { entriesAbout, sectionsOf } from "./entries";
  import type { Guide } from "./guide";
  import ReferenceEntry from "./ReferenceEntry.svelte";
  import { MAX_QUESTION_LENGTH } from "./search/limits";
  import SectionList from "./SectionList.svelte";

  interface Props {
    guide: Guide;
    options: Options;
    players: number;
    anchor?: string | null;
    about?: string[] | null;
    query?: string;
    onfollow(rule: string): void;
  }
  let {
    guide,
    options,
    players,
    anchor = null,
    about = null,
    query = $bindable(""),
    onfollow,
  }: Props = $props();

  const KINDS = { rule: "rules", answer: "questions", term: "glossary", card: "all-cards" };
  const say = $derived(guide.text.translator());
  const context = $derived({ say, options, facts: guide.facts, views: guide.views });
  const sections = $derived(sectionsOf(guide, context));
  let shown = $derived.by((): string => {
    const cited = (section: (typeof sections)[0]) =>
      section.entries.some(({ id }) => id === anchor);
    return sections.find(cited)?.kind ?? "rule";
  });
  const offered = (kind: string) =>
    kind === "answer" ? guide.lessons.length : sections.some((section) => section.kind === kind);

  let attempts = $state(0);
  /** Nothing is fetched until this is read. */
  const loading = $derived.by(async () => {
    void attempts;
    const table = [guide, options, players] as const;
    const { loadSearch, ...parts } = await import("./search/load");
    return { search: await loadSearch(...table), ...parts };
  });

  const onPhone = () => matchMedia("(pointer: coarse)").matches;

  /** Builds the index while the question is being typed. A failure is shown with the results. */
  function prepare(event: FocusEvent & { currentTarget: HTMLElement }) {
    // The results need the room above the keyboard.
    if (onPhone()) event.currentTarget.scrollIntoView({ block: "start", behavior: "smooth" });
    loading.then(({ search }) => search.prepare(settings.language)).catch(() => {});
  }

  /** On a phone, the keyboard's search key puts the keyboard away to show the results. */
  function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    if (onPhone()) event.currentTarget.querySelector("input")!.blur();
  }

  function follow(rule: string) {
    onfollow(rule);
    [query, shown] = ["", "rule"];
  }
</script>

{#if about}
  {#each entriesAbout(sections, about) as entry (entry)}
    <ReferenceEntry {guide} {context} {entry} {onfollow} />
  {:else}
    <button class="link" onclick={() => onfollow("")}>{say("reference")}</button>
  {/each}
{:else}
  <div class="row on-screen">
    <form role="search" {onsubmit}>
      <input
        type="search"
        aria-label={say("search")}
        placeholder={say("ask-a-question")}
        maxlength={MAX_QUESTION_LENGTH}
        onfocus={prepare}
        bind:value={query}
      />
    </form>
    {#each Object.entries(KINDS).filter(([kind]) => offered(kind)) as [kind, name] (kind)}
      <button
        class="button"
        aria-pressed={kind === shown && !query.trim()}
        onclick={() => ([query, shown] = ["", kind])}
      >
        {say(name)}
      </button>
    {/each}
  </div>
  {#if query.trim() || shown === "answer"}
    {#await loading}
      <p class="soft waiting" aria-busy="true">{say("search-loading")}</p>
    {:then { search, Results, AnswerList }}
      {#if query.trim()}
        <Results {search} {context} {query} onfollow={follow} />
      {:else}
        <AnswerList {search} onfollow={follow} />
      {/if}
    {:catch error}
      <p class="trouble" role="alert" {@attach () => onceReconnected(() => attempts++)}>
        {errorMessage(error)}
        <button class="link" onclick={() => attempts++}>{say("search-again")}</button>
      </p>
    {/await}
  {:else}
    {#key shown}
      <SectionList
        {guide}
        {context}
        {anchor}
        sections={sections.filter(({ kind }) => kind === shown)}
        onfollow={follow}
      />
    {/key}
  {/if}
{/if}

<style>
  form {
    display: flex;
    flex: 1 1 20rem;
    min-width: 0;
  }
  input {
    flex: 1;
    min-width: 0;
    min-height: var(--tap);
    padding: 0 0.7rem;
    border: 1px solid var(--control-border);
    border-radius: 8px;
    font-size: 16px;
    scroll-margin-top: 4rem;
  }
  .waiting {
    min-height: 80dvh;
  }
  @media (width < 30rem) {
    .row {
      column-gap: 0.25rem;
    }
    form {
      flex-basis: 100%;
    }
    button.button {
      flex: auto;
      padding-inline: 0.3rem;
      font-size: 0.8rem;
    }
  }
  [aria-pressed="true"] {
    border-color: var(--blue);
    background: var(--blue);
    color: #fff;
  }
</style>
