<!-- Steps through an ended table, or with no `table`, the record that was last opened. -->
<script lang="ts">
  import { ApiError, errorMessage } from "../../api/errors";
  import { loadGame } from "../../games/registry";
  import { say } from "../../i18n/messages.svelte";
  import ErrorPage from "../../ui/ErrorPage.svelte";
  import { openedRecord, openedReplay, replayOfTable } from "./records";
  import ReplayViewer from "./ReplayViewer.svelte";

  let { table }: { table?: string } = $props();

  async function loadPage() {
    const replay = table ? await replayOfTable(table) : openedReplay();
    if (!replay) throw new ApiError(404, say("no-record-open"));
    return { replay, game: await loadGame(replay.game) };
  }
</script>

{#await loadPage() then { replay, game }}
  {const reviewable = $derived(replay.frames.at(-1)?.over && (table || openedRecord()))}
  <ReplayViewer {replay} {game} review={reviewable ? `#/review/${table ?? ""}` : undefined} />
{:catch error}
  <ErrorPage message={errorMessage(error)} />
{/await}
