<script lang="ts">
  import TopBar from "../shell/TopBar.svelte";
  import type { Course } from "./course.svelte";
  import Edition from "./Edition.svelte";
  import Reference from "./Reference.svelte";

  let { course, anchor }: { course: Course; anchor?: string } = $props();

  const say = $derived(course.guide.text.at());
  const game = $derived(course.info.id);
</script>

<TopBar title={say("title")}>
  <a class="button quiet" href="#/learn/{game}">{say("learn")}</a>
</TopBar>
<main class="page">
  <h1>{say("rules-of", { title: say("title") })}</h1>
  <div class="row on-screen"><Edition {course} withMap /></div>
  <Reference
    guide={course.guide}
    options={course.options}
    {anchor}
    onfollow={(rule) => (location.hash = `/rules/${game}/${rule}`)}
  />
</main>
