<!-- What a question finds, the best first. -->
<script lang="ts">
  import type { GuideContext } from "../../board-kit/types";
  import { settings } from "../../storage/settings.svelte";
  import ReferenceEntry from "../ReferenceEntry.svelte";
  import RuleIds from "./RuleIds.svelte";
  import type { RuleSearch } from "./search";
  import type { Topic } from "./topics";

  interface Props {
    search: RuleSearch;
    context: GuideContext;
    query: string;
    onfollow(rule: string): void;
  }
  let { search, context, query, onfollow }: Props = $props();

  const { say } = $derived(context);
  const { guide } = $derived(search.subject);
  /** The last results stay on the screen until the next are there. */
  let answered = $state.raw<{ query: string; found: Topic[] }>();

  $effect(() => {
    const asked = query;
    let wanted = true;
    void search.ask(asked, settings.language).then((found) => {
      if (wanted) answered = { query: asked, found };
    });
    return () => (wanted = false);
  });
</script>

<p class="soft" role="status">
  {#if !answered}
    {say("search-loading")}
  {:else if answered.found.length}
    {say("results-found", { count: answered.found.length })}
  {:else}
    {say("no-results", { query: answered.query })}
  {/if}
</p>
<ol aria-label={say("search-results")}>
  {#each answered?.found ?? [] as { key, entry, section, ids, options, elsewhere } (key)}
    <li>
      <p class="source soft">
        {section}
        {#if elsewhere}<b>{elsewhere}</b>{/if}
      </p>
      <ReferenceEntry {guide} context={{ ...context, options }} {entry} {onfollow}>
        <RuleIds {search} {ids} {onfollow} />
      </ReferenceEntry>
    </li>
  {/each}
</ol>

<style>
  [role="status"] {
    overflow-wrap: anywhere;
  }
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    align-content: start;
    /* A short list would let the page jump under the typing. */
    min-height: 80dvh;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    border: 1px solid var(--line);
    border-radius: 8px;
    background: #fff;
  }
  .source {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 0.5rem;
    align-items: baseline;
    padding: 0.5rem 0.5rem 0;
    font-size: 0.78rem;
  }
  b {
    padding: 0.1rem 0.5rem;
    border-radius: 1rem;
    background: #ffedb3;
    color: var(--ink);
  }
</style>
