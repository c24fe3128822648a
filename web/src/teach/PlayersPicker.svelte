<!-- How many are playing, for the pages that depend on it. -->
<script lang="ts">
  import { say } from "../i18n/messages.svelte";
  import type { Course } from "./course.svelte";

  let { course }: { course: Course } = $props();
</script>

<label class="row">
  {say("how-many")}
  <select bind:value={() => course.players, (players) => course.choose({ players })}>
    {#each course.counts as count (count)}<option value={count}>{count}</option>{/each}
  </select>
</label>
