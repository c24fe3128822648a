<!-- A game's learning page, with links to its lessons, quiz, reference and player aid. -->
<script lang="ts">
  import { coverOf } from "../games/registry";
  import TopBar from "../ui/TopBar.svelte";
  import type { Course } from "./course.svelte";
  import Handout from "./Handout.svelte";
  import RulesPicker from "./RulesPicker.svelte";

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
    <RulesPicker {course} />
  </header>
  {#if course.preset}<p class="soft">{say(`preset-${course.preset}-help`)}</p>{/if}

  {#each lessons as { id, minutes } (id)}
    {const bookmark = $derived(course.bookmark(id))}
    <section class="panel">
      <h2>{say(`lesson-${id}`)} <span class="soft">{say("minutes", { minutes })}</span></h2>
      <p>{say(`lesson-${id}.about`)}</p>
      <p class="row">
        {#if bookmark}
          <a class="button primary" href="#/lesson/{game}/{id}/{bookmark}">{say("resume")}</a>
          <a class="button" href="#/lesson/{game}/{id}">{say("restart")}</a>
        {:else}
          <a class="button primary" href="#/lesson/{game}/{id}">{say("begin")}</a>
        {/if}
        <a class="button" href="#/present/{game}/{id}">{say("present")}</a>
        <a class="button" href="#/script/{game}/{id}">{say("script")}</a>
      </p>
    </section>
  {/each}

  <nav>
    {#if lessons.length}{@render more(`#/quiz/${game}`, "quiz")}{/if}
    {@render more(`#/rules/${game}`, "reference")}
    {#if lessons.length}{@render more(`#/aid/${game}`, "player-aid")}{/if}
    {@render more(`#/new/${game}`, "real-game")}
  </nav>
  {#if lessons.length}<div><Handout {course} /></div>{/if}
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
    padding: 1rem;
    box-shadow: var(--shadow);
  }
  h2 span {
    font-weight: 400;
    white-space: nowrap;
  }
  nav {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: 0.6rem;
  }
  nav a {
    display: grid;
    align-content: start;
    text-decoration: none;
  }
</style>
