<!-- For a group with the real box: a set-up checklist, and a player aid that fills one A4 page. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { idsOf } from "../reference/guide";
  import TopBar from "../ui/TopBar.svelte";
  import type { Course } from "./course.svelte";
  import Handout from "./Handout.svelte";
  import RulesPicker from "./RulesPicker.svelte";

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

  const lines = (key: string) =>
    say(key, { ...options, players })
      .split("\n")
      .filter((line) => line.trim());
  /** A line's opening words, where a colon follows them, are set in bold. */
  const parts = (line: string) =>
    line.match(/^([^:：.。]{1,34}(?:: |：))(.*)/)?.slice(1) ?? ["", line];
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
        {#each idsOf(guide, "setup-") as id (id)}
          {const item = $derived(lines(`setup-${id}`).join(" "))}
          {#if item}<li>
              <label class="choice"><input type="checkbox" /><span>{item}</span></label>
            </li>{/if}
        {/each}
      </ol>
    {:else}
      <div class="boxes">
        {#each idsOf(guide, "aid-").filter((id) => lines(`aid-${id}`).length) as id (id)}
          <section>
            <h2>{lines(`aid-${id}.title`)}</h2>
            <ul>
              {#each lines(`aid-${id}`).map(parts) as [head, rest], number (number)}
                <li><b>{head}</b>{rest}</li>
              {/each}
            </ul>
          </section>
        {/each}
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
  section {
    padding-bottom: 0.8em;
    break-inside: avoid;
  }
  h2 {
    margin-bottom: 0.2em;
    color: var(--red);
    font-size: 1.2em;
  }
  li {
    padding: 0.15em 0;
    border-top: 1px solid #e7dfca;
  }
  ol li {
    padding: 0.55em 0;
    font-size: 1.1em;
  }
  @media print {
    .sheet {
      padding: 0;
      box-shadow: none;
      font-size: 9.5pt;
      line-height: 1.32;
    }
  }
</style>
