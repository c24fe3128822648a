<!-- Chooses a teaching page from the parts of the address. -->
<script lang="ts">
  import { api, explain } from "../shell/api";
  import Failure from "../shell/Failure.svelte";
  import Aid from "./Aid.svelte";
  import { enrol } from "./course.svelte";
  import Learn from "./Learn.svelte";
  import Lesson from "./Lesson.svelte";
  import Quiz from "./Quiz.svelte";
  import ReferencePage from "./ReferencePage.svelte";
  import ReviewPage from "./ReviewPage.svelte";
  import Script from "./Script.svelte";
  import type { Question } from "./types";

  let { path }: { path: string[] } = $props();
  const [page, subject, part, step] = $derived(path);
</script>

{#snippet failure(error: unknown)}
  <Failure message={explain(error)} />
{/snippet}

{#if page === "review"}
  <ReviewPage table={subject} seat={Number(part) || 0} />
{:else}
  {#await enrol(subject) then course}
    {#if page === "learn"}
      <Learn {course} />
    {:else if page === "rules"}
      <ReferencePage {course} anchor={part} />
    {:else if page === "aid"}
      <Aid {course} />
    {:else if page === "quiz"}
      {#await api<Question[]>(course.route("questions")) then questions}
        <Quiz {course} {questions} />
      {:catch error}
        {@render failure(error)}
      {/await}
    {:else}
      {#await course.steps(part) then steps}
        {#if page === "script"}
          <Script {course} lesson={part} {steps} />
        {:else}
          <Lesson {course} lesson={part} {steps} first={step} presenting={page === "present"} />
        {/if}
      {:catch error}
        {@render failure(error)}
      {/await}
    {/if}
  {:catch error}
    {@render failure(error)}
  {/await}
{/if}
