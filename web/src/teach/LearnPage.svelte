<!-- A game's learning page, with what serves a real table and then its lessons. -->
<script lang="ts">
  import MapCards from "../games/MapCards.svelte";
  import { editorOf } from "../games/ownData.svelte";
  import { coverOf, hasMaps } from "../games/registry";
  import { idsOf } from "../reference/guide";
  import TopBar from "../ui/TopBar.svelte";
  import type { Course } from "./course.svelte";
  import Handout from "./Handout.svelte";
  import LessonList from "./lesson/LessonList.svelte";
  import LessonShortcuts from "./lesson/LessonShortcuts.svelte";
  import DuePractice from "./practice/DuePractice.svelte";
  import DueQuestions from "./quiz/DueQuestions.svelte";
  import RulesPicker from "./RulesPicker.svelte";
  import UnplayableMap from "./UnplayableMap.svelte";

  let { course }: { course: Course } = $props();

  const say = $derived(course.guide.text.translator());
  const game = $derived(course.info.id);
  const lessons = $derived(course.guide.lessons);
</script>

{#snippet more(address: string, name: string)}
  <a class="panel" href={address}>
    <b>{say(name)}</b>
    <span class="soft">{say(`${name}.about`)}</span>
  </a>
{/snippet}

<TopBar title={say("title")} />
<main class="page">
  {#if coverOf(game)}<img src={coverOf(game)} alt="" />{/if}
  <header class="row">
    <h1>{say("learn-game", { title: say("title") })}</h1>
    <div class="row"><RulesPicker {course} withMap={!hasMaps(game)} /></div>
  </header>
  {#if course.preset}<p class="soft">{say(`preset-${course.preset}-help`)}</p>{/if}
  <LessonShortcuts {course} />
  <DueQuestions {course} />
  <DuePractice {game} />
  {#if course.info.data && hasMaps(game)}
    {const option = $derived(course.info.data.name)}
    <div role="radiogroup" aria-label={say(`option-${option}`)}>
      <MapCards
        {game}
        {option}
        maps={course.maps}
        chosen={course.map}
        onchoose={(map) => course.choose({ map })}
        unplayable={Object.keys(course.guide.extra_maps)}
        brief
        {say}
      />
    </div>
    <UnplayableMap {course} />
  {/if}

  <section class="group" aria-labelledby="at-real-table">
    <div>
      <h2 id="at-real-table">{say("at-real-table")}</h2>
      <p class="soft">{say("at-real-table.about")}</p>
    </div>
    <nav aria-labelledby="at-real-table">
      {#if course.guide.script.length}
        {@render more(`#/script/${game}`, "script-link")}
        {@render more(`#/present/${game}`, "script-present")}
      {/if}
      {#if lessons.length}{@render more(`#/aid/${game}`, "player-aid")}{/if}
      {@render more(`#/rules/${game}`, "reference")}
      {#if course.info.has_score_sheet}{@render more(`#/score/${game}`, "sheet-title")}{/if}
      {#each idsOf(course.guide, "score-calculator-") as id (id)}
        {@render more(`#/score/${game}/${id}`, `score-calculator-${id}`)}
      {/each}
      {#if editorOf(game)}{@render more(`#/board/${game}`, "editor")}{/if}
    </nav>
    {#if lessons.length}<div><Handout {course} /></div>{/if}
  </section>

  <h2 id="on-screen">{say("on-screen-learning")}</h2>
  <LessonList {course} />

  <nav aria-labelledby="on-screen">
    {@render more(`#/new/${game}`, "real-game")}
  </nav>
</main>

<style>
  main {
    max-width: 48rem;
    gap: 0.9rem;
  }
  img {
    width: 100%;
    height: 9rem;
    border-radius: 12px;
    object-fit: cover;
  }
  header {
    justify-content: space-between;
  }
  section {
    display: grid;
    gap: 0.6rem;
  }
  .group {
    margin-bottom: 0.8rem;
  }
  nav {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: 0.6rem;
  }
  main > nav {
    padding-top: 0.9rem;
    border-top: 1px solid var(--line);
  }
  nav a {
    display: grid;
    align-content: start;
    text-decoration: none;
  }
</style>
