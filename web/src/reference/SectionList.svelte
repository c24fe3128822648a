<!-- Sections of the reference. The first screenful is drawn at once, and then a section at a time. -->
<script lang="ts">
  import { flushSync } from "svelte";
  import type { GuideContext } from "../board-kit/types";
  import type { Section } from "./entries";
  import type { Guide } from "./guide";
  import ReferenceEntry from "./ReferenceEntry.svelte";
  import ReferenceSection from "./ReferenceSection.svelte";

  interface Props {
    guide: Guide;
    context: GuideContext;
    sections: Section[];
    anchor: string | null;
    onfollow(rule: string): void;
  }
  let { guide, context, sections, anchor, onfollow }: Props = $props();

  const SCREENFUL = 12;

  /** How many sections reach a screenful past the top, or past the cited entry. */
  const needed = $derived.by(() => {
    const places = sections.flatMap(({ entries }, place) =>
      entries.map(({ id }) => ({ id, place })),
    );
    const cited = places.findIndex(({ id }) => id === anchor);
    return 1 + (places[cited + SCREENFUL]?.place ?? sections.length);
  });
  let more = $state(0);

  $effect(() => {
    if (needed + more >= sections.length) return;
    let timer: number | undefined;
    const frame = requestAnimationFrame(() => (timer = window.setTimeout(() => more++)));
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  });
</script>

<svelte:window onbeforeprint={() => flushSync(() => (more = sections.length))} />

{#each sections.slice(0, needed + more) as { title, kind, entries } (kind + title)}
  <ReferenceSection {title}>
    <div class={{ cards: kind === "card" }}>
      {#each entries as entry (entry.id)}
        <ReferenceEntry {guide} {context} {entry} cited={entry.id === anchor} {onfollow} />
      {/each}
    </div>
  </ReferenceSection>
{/each}
{#if needed + more < sections.length}
  <p class="soft" aria-busy="true">{context.say("search-loading")}</p>
{/if}

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: 0.4rem;
  }
</style>
