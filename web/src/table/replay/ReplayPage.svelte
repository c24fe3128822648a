<!-- Steps through an ended table, the record that a link carries, or else the one last opened. -->
<script lang="ts">
  import { ApiError, errorMessage } from "../../api/errors";
  import { loadGame } from "../../games/registry";
  import { say } from "../../i18n/messages.svelte";
  import ErrorPage from "../../ui/ErrorPage.svelte";
  import { frameAfter, unpack } from "./recordLinks";
  import { openedReplay, openFile, replayOfTable } from "./records";
  import ReplayViewer from "./ReplayViewer.svelte";

  /** A link opens after `moves` of its record, or else at the end. */
  let { table, packed, moves }: { table?: string; packed?: string; moves?: string } = $props();

  async function loadReplay() {
    if (packed !== undefined) return openFile(await unpack(packed));
    return table ? replayOfTable(table) : openedReplay();
  }

  async function loadPage() {
    const replay = await loadReplay();
    if (!replay) throw new ApiError(404, say("no-record-open"));
    // A whole game is there to be watched, and a file of an unfinished one for its last position.
    const fromStart = packed === undefined && (table || replay.frames.at(-1)?.over);
    const first = fromStart ? 0 : frameAfter(replay.frames, moves);
    return { replay, first, game: await loadGame(replay.game) };
  }
</script>

{#await loadPage() then { replay, first, game }}
  {const reviewable = $derived(replay.frames.at(-1)?.over && replay.record)}
  <ReplayViewer
    {replay}
    {first}
    {game}
    review={reviewable ? `#/review/${table ?? ""}` : undefined}
  />
{:catch error}
  <ErrorPage message={errorMessage(error)} />
{/await}
