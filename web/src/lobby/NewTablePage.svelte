<script lang="ts">
  import { backend } from "../api";
  import { errorMessage } from "../api/errors";
  import { loadMessages } from "../api/gameMessages";
  import ErrorPage from "../ui/ErrorPage.svelte";
  import TableForm from "./TableForm.svelte";

  let { gameId }: { gameId: string } = $props();
</script>

{#await Promise.all( [backend.catalogue(), loadMessages(gameId), backend.serverInfo()] ) then [{ games, bots }, text, server]}
  <TableForm
    game={games.find((game) => game.id === gameId)!}
    {bots}
    {server}
    say={text.translator()}
  />
{:catch error}
  <ErrorPage message={errorMessage(error)} />
{/await}
