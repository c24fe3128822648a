<!-- The questions that tables ask, each folded, under the heading of its rule. -->
<script lang="ts">
  import { settings } from "../../storage/settings.svelte";
  import Paragraphs from "../../ui/Paragraphs.svelte";
  import ReferenceSection from "../ReferenceSection.svelte";
  import RuleIds from "./RuleIds.svelte";
  import type { RuleSearch } from "./search";

  let { search, onfollow }: { search: RuleSearch; onfollow(rule: string): void } = $props();

  const groups = $derived.by(() => {
    const topics = search.topics(settings.language);
    const rules = topics.filter(({ entry }) => entry.kind === "rule");
    const answers = topics.filter(({ entry, elsewhere }) => entry.kind === "answer" && !elsewhere);
    const headingOf = (id: string) => rules.find(({ entry }) => entry.id === id)?.section;
    const headings = answers.map((answer) => headingOf(answer.rules[0]));
    return [...new Set(rules.map(({ section }) => section))]
      .map((title) => ({ title, asked: answers.filter((_, place) => headings[place] === title) }))
      .filter(({ asked }) => asked.length);
  });
</script>

{#each groups as { title, asked } (title)}
  <ReferenceSection {title}>
    {#each asked as { key, entry, ids } (key)}
      <details>
        <summary>{entry.name}</summary>
        <div>
          <Paragraphs text={entry.text} />
          <RuleIds {search} {ids} {onfollow} />
        </div>
      </details>
    {/each}
  </ReferenceSection>
{/each}

<style>
  summary {
    padding: 0.6rem 0.5rem 0.6rem 1.5rem;
    text-indent: -1rem;
    cursor: pointer;
  }
  [open] summary {
    font-weight: bold;
  }
  div {
    display: grid;
    gap: 0.25rem;
    padding: 0 0.5rem 0.3rem 1.5rem;
  }
</style>
