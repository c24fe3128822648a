<!-- For a group with the real box: a set-up checklist, and a player aid that fills one A4 page. -->
<script lang="ts">
  import { untrack } from "svelte";
  import TopBar from "../../ui/TopBar.svelte";
  import type { Course } from "../course.svelte";
  import Handout from "../Handout.svelte";
  import RulesPicker from "../RulesPicker.svelte";
  import AidBox from "./AidBox.svelte";
  import { aidBoxes, checklistItems } from "./boxes";

  /** `handed` is what the host's QR code carries: the rules, the map and the number of players. */
  let { course, handed }: { course: Course; handed?: string } = $props();

  const handedPlayers = untrack(() => {
    if (!handed) return 0;
    const [preset, map, count] = handed.split("_");
    course.choose({ preset, map });
    return Number(count);
  });

  const { guide, info, options } = $derived(course);
  const say = $derived(guide.text.translator());
  const counts = $derived(info.data?.built_in[course.map!] ?? info.player_counts);
  let wanted = $derived(handedPlayers || info.usual_players);
  const players = $derived(counts.findLast((count) => count <= wanted) ?? counts[0]);
  let checklist = $state(false);

  const values = $derived({ ...options, players });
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
    <label class="row">
      {say("how-many")}
      <select bind:value={() => players, (count) => (wanted = count)}>
        {#each counts as count (count)}<option value={count}>{count}</option>{/each}
      </select>
    </label>
    <RulesPicker {course} withMap />
    <Handout {course} {players} />
  </div>

  <article class="sheet">
    <header class="row">
      <h1>{say("title")}{say("colon")} {say(checklist ? "checklist" : "aid")}</h1>
      <p class="soft">
        {#if info.data && Object.keys(info.data.built_in).length > 1}
          {say(`option-${info.data.name}-${course.map}`)} ·
        {/if}
        {say("for-players", { count: players })} · {say(`preset-${course.preset || "published"}`)}
      </p>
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
