<!-- The lessons that most people come for, since on a phone the whole list is a long way down. -->
<script lang="ts">
  import type { Course } from "../course.svelte";
  import { lessonsInOrder } from "./order";

  let { course }: { course: Course } = $props();

  const say = $derived(course.guide.text.translator());
  const { progress } = $derived(course);
  const lessons = $derived(lessonsInOrder(course));
  const first = $derived(progress.firstToTake(lessons));
  const bookmark = $derived(first && progress.bookmark(first));
  const others = $derived(
    (first ? ["refresher"] : ["refresher", "strategy"]).flatMap((wanted) =>
      lessons.filter(({ kind }) => kind === wanted),
    ),
  );
  const address = (id: string) => `#/lesson/${course.info.id}/${id}`;
</script>

{#if first || others.length}
  <p class="row shortcuts">
    {#if first}
      <a class="button primary" href={address(bookmark ? `${first.id}/${bookmark}` : first.id)}>
        {say(bookmark ? "first-lesson.begun" : "first-lesson")}
      </a>
    {/if}
    {#each others as { id } (id)}
      <a class="button" href={address(id)}>{say(`lesson-${id}`)}</a>
    {/each}
  </p>
{/if}

<style>
  a {
    flex: 1 1 auto;
  }
</style>
