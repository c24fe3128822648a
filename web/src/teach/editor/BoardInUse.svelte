<!-- Says whether a page shows our board or the owner's, in a game whose board can be corrected. -->
<script lang="ts">
  import { editorOf, formVersion } from "../../games/ownData.svelte";
  import { say } from "../../i18n/messages.svelte";
  import type { Course } from "../course.svelte";

  let { course }: { course: Course } = $props();

  const game = $derived(course.info.id);
</script>

{#if editorOf(game)}
  <p class="soft">
    {say(course.corrected ? "board-corrected" : "board-ours")}
    {#if formVersion(game, "draft")}{say("board-draft")}{/if}
    <a href="#/board/{game}">{say("editor")}</a>
  </p>
{/if}

<style>
  p {
    flex-basis: 100%;
  }
</style>
