<!-- Which rules, and on request which map, the teaching pages follow. -->
<script lang="ts">
  import type { Course } from "./course.svelte";
  import BoardInUse from "./editor/BoardInUse.svelte";

  let { course, withMap = false }: { course: Course; withMap?: boolean } = $props();

  const say = $derived(course.guide.text.translator());
  const presets = $derived(Object.keys(course.info.presets));
  const data = $derived(course.info.data);
</script>

{#if presets.length}
  <label class="row">
    {say("which-rules")}
    <select bind:value={() => course.preset, (preset) => course.choose({ preset })}>
      {#each ["", ...presets] as preset (preset)}
        <option value={preset}>{say(`preset-${preset || "published"}`)}</option>
      {/each}
    </select>
  </label>
{/if}
{#if withMap && data && Object.keys(data.built_in).length > 1}
  <label class="row">
    {say(`option-${data.name}`)}
    <select bind:value={() => course.map, (map) => course.choose({ map })}>
      {#each Object.keys(course.maps) as map (map)}
        <option value={map}>{say(`option-${data.name}-${map}`)}</option>
      {/each}
    </select>
  </label>
{/if}
{#if withMap}<BoardInUse {course} />{/if}
