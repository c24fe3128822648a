<!-- The variants and single options that the teaching pages follow, folded away. -->
<script lang="ts">
  import type { OptionValue } from "../api/generated/payloads";
  import OptionField from "../ui/OptionField.svelte";
  import type { Course } from "./course.svelte";

  let { course }: { course: Course } = $props();

  const say = $derived(course.guide.text.translator());

  function set(name: string, value: OptionValue) {
    course.choose({ options: { ...course.changed, [name]: value } });
  }
</script>

{#if course.offered.length}
  <details class="panel">
    <summary>{say("single-options", { changed: Object.keys(course.changed).length })}</summary>
    {#each course.offered as option (option.name)}
      <OptionField
        {say}
        {option}
        value={course.options[option.name]}
        onchoose={(value) => set(option.name, value)}
      />
    {/each}
  </details>
{/if}

<style>
  details {
    width: 100%;
  }
</style>
