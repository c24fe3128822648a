<!-- Says that the chosen map has only a script and an aid, and credits it. -->
<script lang="ts">
  import type { Course } from "./course.svelte";

  let { course }: { course: Course } = $props();

  const say = $derived(course.guide.text.translator());
</script>

{#if course.unplayable}
  <p class="panel soft">
    {say("map-unplayable-note")}
    {say(`option-${course.info.data!.name}-${course.map}-credit`)}
  </p>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
