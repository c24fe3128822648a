<!-- For a group with the real box: a set-up checklist, and a player aid that fills one A4 page. -->
<script lang="ts">
  import { untrack } from "svelte";
  import TopBar from "../../ui/TopBar.svelte";
  import type { Course } from "../course.svelte";
  import { describeTable } from "../describeTable";
  import Handout from "../Handout.svelte";
  import OptionsPicker from "../OptionsPicker.svelte";
  import PlayersPicker from "../PlayersPicker.svelte";
  import RulesPicker from "../RulesPicker.svelte";
  import AidBox from "./AidBox.svelte";
  import { aidBoxes, checklistItems } from "./boxes";

  /** `handed` is what the host's QR code carries: the `code` of the host's course. */
  let { course, handed }: { course: Course; handed?: string } = $props();

  untrack(() => {
    if (!handed) return;
    course.follow(handed);
    course.choose({});
  });

  const { guide, info, options, values } = $derived(course);
  const say = $derived(guide.text.translator());
  let checklist = $state(false);

  const context = $derived({ say, options, facts: guide.facts, views: guide.views });
</script>

<TopBar title={say("title")}>
  <a class="button quiet" href="#/rules/{info.id}">{say("rules")}</a>
  <button class="button quiet" onclick={() => print()}>{say("print")}</button>
  <a class="button quiet" href="#/learn/{info.id}">{say("back")}</a>
</TopBar>
<main class="page">
  <div class="row on-screen">
    <button class="button" aria-pressed={!checklist} onclick={() => (checklist = false)}>
      {say("aid")}
    </button>
    <button class="button" aria-pressed={checklist} onclick={() => (checklist = true)}>
      {say("checklist")}
    </button>
    <PlayersPicker {course} />
    <RulesPicker {course} withMap />
    <Handout {course} />
    <OptionsPicker {course} />
  </div>

  <article class="sheet">
    <header class="row">
      <h1>
        {say("title")}{say("colon")}{say("between-sentences")}{say(checklist ? "checklist" : "aid")}
      </h1>
      <p class="soft">{describeTable(course)}</p>
    </header>
    {#if checklist}
      <ol>
        {#each checklistItems(guide, values) as { id, name, colon, text } (id)}
          <li>
            <label class="choice">
              <input type="checkbox" /><span><b>{name}{colon}</b>{text}</span>
            </label>
          </li>
        {/each}
      </ol>
    {:else}
      <div class="boxes">
        {#each aidBoxes(guide, values) as box (box.id)}<AidBox {guide} {context} {box} />{/each}
      </div>
    {/if}
  </article>
</main>

<style>
  [aria-pressed="true"] {
    border-color: var(--blue);
    background: var(--blue);
    color: #fff;
  }
  .sheet {
    padding: 1.2rem;
    background: #fff;
    box-shadow: var(--shadow);
  }
  header {
    justify-content: space-between;
    margin-bottom: 0.8em;
    padding-bottom: 0.3em;
    border-bottom: 3px double var(--ink);
  }
  h1 {
    font-size: 1.6em;
  }
  .boxes {
    columns: 2 19rem;
    gap: 1.5em;
  }
  li {
    padding: 0.55em 0;
    border-bottom: 1px solid #e7dfca;
    font-size: 1.1em;
  }
  @media screen and (max-width: 30rem) {
    .sheet {
      padding: 0.9rem 0.7rem;
    }
  }
  @media print {
    .sheet {
      padding: 0;
      box-shadow: none;
      font-size: 8.5pt;
      line-height: 1.28;
    }
    .boxes {
      columns: 2;
    }
    ol {
      font-size: 10pt;
    }
  }
</style>
