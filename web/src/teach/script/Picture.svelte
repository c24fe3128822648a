<!-- One of the pictures of the game's guide. -->
<script lang="ts">
  import type { Course } from "../course.svelte";

  let { course, id }: { course: Course; id: string } = $props();

  const { drawings, text, facts, views } = $derived(course.guide);
</script>

{#if drawings}
  <div class="picture" data-picture={id} inert>
    <drawings.default {id} say={text.translator()} options={course.values} {facts} {views} />
  </div>
{/if}

<style>
  div {
    max-width: 100%;
  }
  div :global(*) {
    animation: none !important;
  }
</style>
