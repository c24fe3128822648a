<!-- A rule, a term, a card or an answer, with its picture. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { GuideContext } from "../board-kit/types";
  import Paragraphs from "../ui/Paragraphs.svelte";
  import type { Entry } from "./entries";
  import type { Guide } from "./guide";
  import RuleNotes from "./RuleNotes.svelte";

  interface Props {
    guide: Guide;
    context: GuideContext;
    entry: Entry;
    cited?: boolean;
    onfollow(rule: string): void;
    /** Shown beneath the words in place of the link to the rule. */
    children?: Snippet;
  }
  let { guide, context, entry, cited = false, onfollow, children }: Props = $props();

  const { kind, id, name, foreign, text } = $derived(entry);
  const rule = $derived(entry.rule ?? id);

  function bringIntoView(element: HTMLElement) {
    requestAnimationFrame(() => element.scrollIntoView({ block: "center" }));
  }

  function onclick(event: MouseEvent) {
    event.preventDefault();
    onfollow(rule);
  }
</script>

<article
  class={[`entry-${kind}`, { cited, result: children }]}
  data-entry={kind === "answer" ? `answer-${id}` : id}
  {@attach cited && bringIntoView}
>
  {#if entry.pictured && guide.drawings}
    <div class="picture" inert><guide.drawings.default {id} {...context} /></div>
  {/if}
  <div class="words">
    {#if name}<p>
        <b>{name}</b>
        {#if foreign}<span class="soft">{foreign}</span>{/if}
      </p>{/if}
    <Paragraphs {text} />
    {#if kind === "rule"}
      <RuleNotes
        {guide}
        rules={[id]}
        options={context.options}
        kinds={["differs", "reconstructed"]}
      />
    {/if}
    {@render children?.()}
  </div>
  {#if rule && !children}<a class="soft" href="#/rules/{guide.game}/{rule}" {onclick}>
      {rule}
    </a>{/if}
</article>

<style>
  article {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.8rem;
    align-items: center;
    min-height: var(--tap);
    padding: 0.5rem 3.6rem 0.5rem 0.5rem;
    border-radius: 8px;
    break-inside: avoid;
  }
  .entry-card {
    align-content: center;
    border: 1px solid var(--line);
    background: #fff;
    font-size: 0.9rem;
  }
  .result {
    padding: 0.3rem 0.5rem 0.1rem;
    border: none;
    font-size: inherit;
  }
  .cited {
    background: #ffedb3;
  }
  .picture {
    max-width: 100%;
  }
  .words {
    display: grid;
    flex: 1 1 9rem;
    gap: 0.25rem;
  }
  .entry-rule .words {
    flex-basis: 12rem;
  }
  .result .words {
    flex-basis: 15rem;
  }
  a {
    position: absolute;
    top: 0;
    right: 0;
    min-width: var(--tap);
    min-height: var(--tap);
    padding: 0.6rem 0.4rem;
    text-align: right;
    font-size: 0.78rem;
  }
</style>
