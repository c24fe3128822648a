<!-- The rules page. It is fetched apart from the other teaching pages, so that it opens quickly. -->
<script lang="ts">
  import { errorMessage } from "../api/errors";
  import ErrorPage from "../ui/ErrorPage.svelte";
  import { loadCourse } from "./course.svelte";
  import ReferencePage from "./ReferencePage.svelte";

  let { path }: { path: string[] } = $props();
  const [, game, anchor] = $derived(path);
</script>

{#await loadCourse(game, false) then course}
  <ReferencePage {course} {anchor} />
{:catch error}
  <ErrorPage message={errorMessage(error)} />
{/await}
