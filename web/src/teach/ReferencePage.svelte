<script lang="ts">
  import Reference from "../reference/Reference.svelte";
  import TopBar from "../ui/TopBar.svelte";
  import type { Course } from "./course.svelte";
  import OptionsPicker from "./OptionsPicker.svelte";
  import RulesPicker from "./RulesPicker.svelte";
  import UnplayableMap from "./UnplayableMap.svelte";

  let { course, anchor }: { course: Course; anchor?: string } = $props();

  const say = $derived(course.guide.text.translator());
  const game = $derived(course.info.id);

  // The question is kept with this place in the history, so that Back and a reload return to it.
  let query = $state<string>(history.state?.query ?? "");
  const keepQuery = () => history.replaceState({ ...history.state, query }, "");
  $effect(() => {
    if (query === (history.state?.query ?? "")) return;
    const timer = setTimeout(keepQuery, 400); // Safari limits how often the history may change.
    return () => clearTimeout(timer);
  });

  function follow(rule: string) {
    const address = `#/rules/${game}/${rule}`;
    if (address === location.hash) return;
    keepQuery();
    location.hash = address;
  }
</script>

<TopBar title={say("title")}>
  {#if course.guide.lessons.length}
    <a class="button quiet" href="#/aid/{game}">{say("aid")}</a>
  {/if}
  <a class="button quiet" href="#/learn/{game}">{say("learn")}</a>
</TopBar>
<main class="page">
  <h1>{say("rules-of", { title: say("title") })}</h1>
  <div class="row on-screen"><RulesPicker {course} withMap /><OptionsPicker {course} /></div>
  <UnplayableMap {course} />
  <Reference
    guide={course.guide}
    options={course.options}
    players={course.players}
    {anchor}
    bind:query
    onfollow={follow}
  />
</main>
