<script lang="ts">
  import { api, explain } from "./api";
  import Failure from "./Failure.svelte";
  import { textOf } from "./games";
  import { aboutServer } from "./links";
  import TableForm from "./TableForm.svelte";
  import type { Catalogue } from "./types";

  let { gameId }: { gameId: string } = $props();
</script>

{#await Promise.all( [api<Catalogue>("games"), textOf(gameId), aboutServer()] ) then [{ games, bots }, text, server]}
  <TableForm game={games.find((game) => game.id === gameId)!} {bots} {server} say={text.at()} />
{:catch error}
  <Failure message={explain(error)} />
{/await}
