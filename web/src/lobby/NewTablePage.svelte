<!-- Sets up a table: a new game, or one that goes on after `moves` of a `packed` record. -->
<script lang="ts">
  import { backend } from "../api";
  import { errorMessage } from "../api/errors";
  import { loadMessages } from "../api/gameMessages";
  import { frameAfter, unpack } from "../table/replay/recordLinks";
  import ErrorPage from "../ui/ErrorPage.svelte";
  import TableForm from "./TableForm.svelte";

  let { gameId, packed, moves }: { gameId: string; packed?: string; moves?: string } = $props();

  async function loadStart() {
    if (!packed) return undefined;
    const file = await unpack(packed);
    const { seats, frames } = await backend.replay(file);
    const names = seats.map(({ name }) => name);
    const { at, actor } = frames[frameAfter(frames, moves)];
    return { record: await file.text(), at, actor, names };
  }

  function loadPage() {
    const about = [backend.catalogue(), loadMessages(gameId), backend.serverInfo()] as const;
    return Promise.all([...about, loadStart()]);
  }
</script>

{#await loadPage() then [{ games, bots }, text, server, from]}
  <TableForm
    game={games.find((game) => game.id === gameId)!}
    {bots}
    {server}
    {from}
    say={text.translator()}
  />
{:catch error}
  <ErrorPage message={errorMessage(error)} />
{/await}
