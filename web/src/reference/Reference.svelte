<!-- The rules, the glossary and the cards under some options. With `about`, only those entries. -->
<script lang="ts">
  import type { Options } from "../api/generated/payloads";
  import { entriesAbout, search, sectionsOf } from "./entries";
  import type { Guide } from "./guide";
  import ReferenceEntry from "./ReferenceEntry.svelte";

  interface Props {
    guide: Guide;
    options: Options;
    anchor?: string | null;
    about?: string[] | null;
    onfollow(rule: string): void;
  }
  let { guide, options, anchor = null, about = null, onfollow }: Props = $props();

  const KINDS = { rule: "rules", term: "glossary", card: "all-cards" };
  const say = $derived(guide.text.translator());
  const context = $derived({ say, options, facts: guide.facts, views: guide.views });
  const sections = $derived(sectionsOf(guide, context));
  let query = $state("");
  let shown = $derived.by((): string => {
    const cited = (section: (typeof sections)[0]) =>
      section.entries.some(({ id }) => id === anchor);
    return sections.find(cited)?.kind ?? "rule";
  });
  const found = $derived(
    query.trim() ? search(sections, query) : sections.filter(({ kind }) => kind === shown),
  );

  function follow(rule: string) {
    [query, shown] = ["", "rule"];
    onfollow(rule);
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
    <input
      type="search"
      aria-label={say("search")}
      placeholder={say("search")}
      bind:value={query}
    />
    {#each Object.entries(KINDS) as [kind, name] (kind)}
      {#if sections.some((section) => section.kind === kind)}
        <button
          class="button"
          aria-pressed={kind === shown && !query.trim()}
          onclick={() => ([query, shown] = ["", kind])}
        >
          {say(name)}
        </button>
      {/if}
    {/each}
  </div>
  {#each found as { title, kind, entries } (kind + title)}
    <section>
      <h2>{title}</h2>
      <div class={{ cards: kind === "card" }}>
        {#each entries as entry (entry.id)}
          <ReferenceEntry {guide} {context} {entry} cited={entry.id === anchor} onfollow={follow} />
        {/each}
      </div>
    </section>
  {:else}
    <p class="soft" role="status">{say("nothing-found", { query })}</p>
  {/each}
{/if}

<style>
  input {
    flex: 1 1 20rem;
    min-width: 0;
    min-height: 2.75rem;
    padding: 0 0.7rem;
    border: 1px solid #a99c7e;
    border-radius: 8px;
    font-size: 16px;
  }
  [aria-pressed="true"] {
    border-color: var(--blue);
    background: var(--blue);
    color: #fff;
  }
  h2 {
    margin-bottom: 0.3rem;
    padding-bottom: 0.2rem;
    border-bottom: 1px solid var(--line);
    color: var(--red);
    font-size: 1.15rem;
    break-after: avoid;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: 0.4rem;
  }
</style>
