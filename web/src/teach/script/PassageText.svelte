<!-- A passage as the script's page and its printout show it. -->
<script lang="ts">
  import { say } from "../../i18n/messages.svelte";
  import type { Course } from "../course.svelte";
  import type { WordedPassage } from "./outline";
  import Picture from "./Picture.svelte";
  import Speech from "./Speech.svelte";
  import Words from "./Words.svelte";

  interface Props {
    course: Course;
    passage: WordedPassage;
    /** The number of its footnote, or 0. */
    footnote: number;
    /** Whether it stands under a heading that says when it comes up. */
    deferred?: boolean;
  }
  let { course, passage, footnote, deferred = false }: Props = $props();
</script>

<div class={["passage", { house: passage.houseRule }]} data-passage={passage.id}>
  <div class="words">
    <svelte:element this={deferred ? "h4" : "h3"} class="title">
      <Words text={passage.title} />{#if footnote}<sup>{footnote}</sup>{/if}
      {#if passage.houseRule && passage.title !== say("script-house-rule")}
        <span class="tag">{say("script-house-rule")}</span>
      {/if}
    </svelte:element>
    {#if passage.later && !deferred}
      <p class="later"><b>{say("script-can-wait")}</b> <Words text={passage.later} /></p>
    {/if}
    <Speech {passage} />
  </div>
  {#if passage.point || passage.picture}
    <div class="cue">
      {#if passage.point}
        <p><b>{say("script-point")}</b> <Words text={passage.point} /></p>
      {/if}
      {#if passage.picture}<Picture {course} id={passage.picture} />{/if}
    </div>
  {/if}
</div>

<style>
  .passage {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem 1.2rem;
    align-items: start;
    padding: 0.8rem 0;
    border-top: 1px solid #e7dfca;
    break-inside: avoid;
  }
  .words {
    font-size: 1.13rem;
    line-height: 1.6;
  }
  .words:lang(ja) {
    line-height: 1.8;
  }
  .house .words {
    padding-left: 0.7rem;
    border-left: 4px double var(--red);
  }
  .title {
    margin: 0;
    color: var(--blue);
    font-size: 0.95em;
    letter-spacing: 0;
    overflow-wrap: anywhere;
  }
  sup {
    margin-left: 0.2em;
    color: var(--soft);
    line-height: 0;
  }
  .tag,
  .later b {
    padding: 0.05em 0.5em;
    border: 1px solid;
    border-radius: 1em;
    font-weight: 600;
    white-space: nowrap;
  }
  .tag {
    color: var(--red);
    font-size: 0.75em;
  }
  .later {
    color: var(--soft);
    font-size: 0.75em;
  }
  .cue {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 0.7rem;
    align-items: center;
    justify-content: center;
    padding: 0.5rem 0.6rem;
    border-radius: 10px;
    background: var(--paper);
  }
  .cue p {
    flex: 1 1 9rem;
    font-size: 0.92rem;
  }
  .cue b {
    margin-right: 0.3em;
    color: #9c2f1b;
  }
  @media (min-width: 800px), print {
    .passage {
      grid-template-columns: minmax(0, 1fr) 25.2rem;
    }
  }
  @media print {
    .passage {
      grid-template-columns: minmax(0, 1fr) auto;
      padding: 0.45rem 0;
    }
    .words {
      font-size: 10.5pt;
      line-height: 1.4;
    }
    .words:lang(ja) {
      line-height: 1.6;
    }
    /* The pictures are drawn for a phone's width, so the whole cue is scaled down. */
    .cue {
      width: 25.2rem;
      border: 1px solid var(--line);
      background: none;
      zoom: 0.66;
    }
    .cue p {
      font-size: 13pt;
    }
  }
</style>
