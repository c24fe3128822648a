<!-- Chooses what the addresses that begin `script/GAME` and `present/GAME` show. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { errorMessage } from "../../api/errors";
  import { say } from "../../i18n/messages.svelte";
  import { SHARED } from "../../table/replay/recordLinks";
  import ErrorPage from "../../ui/ErrorPage.svelte";
  import type { Course } from "../course.svelte";
  import type { SharedScript } from "./edits";
  import { followLesson } from "./lessonAddress";
  import { unpackScript } from "./links";
  import PresentPage, { SLIDE } from "./PresentPage.svelte";
  import { SavedScript } from "./savedScript.svelte";
  import ScriptPage from "./ScriptPage.svelte";

  interface Props {
    course: Course;
    presenting: boolean;
    /** What follows the game in the address. */
    path: string[];
  }
  let { course, presenting, path }: Props = $props();

  const saved = untrack(() => new SavedScript(course.info.id));
  const opening = untrack(open);

  async function open(): Promise<{ received?: SharedScript; start?: string[] }> {
    const [kind, detail = ""] = path;
    if (!kind) return {};
    if (kind === SLIDE) return { start: [detail] };
    if (kind === SHARED) return { received: await unpackScript(course.info.id, detail) };
    const start = await followLesson(course, kind, detail);
    // A reload must not choose the lesson's map again.
    if (!presenting) history.replaceState(null, "", `#/script/${course.info.id}`);
    return { start };
  }
</script>

<svelte:window onstorage={() => saved.reload()} />

{#if course.guide.script.length}
  {#await opening then { received, start = [] }}
    {#if presenting && !received}
      <PresentPage {course} {saved} {start} />
    {:else}
      <ScriptPage {course} {saved} linked={received} />
    {/if}
  {:catch error}
    <ErrorPage message={errorMessage(error)} />
  {/await}
{:else}
  <ErrorPage message={say("script-none")} />
{/if}
