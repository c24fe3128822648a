<script lang="ts">
  import { api, explain } from "./api";
  import Failure from "./Failure.svelte";
  import { textOf } from "./games";
  import TableForm from "./TableForm.svelte";
  import type { Catalogue } from "./types";

  let { gameId }: { gameId: string } = $props();
</script>

{#await Promise.all([api<Catalogue>("games"), textOf(gameId)]) then [{ games, bots }, text]}
  <TableForm game={games.find((game) => game.id === gameId)!} {bots} say={text.at()} />
{:catch error}
  <Failure message={explain(error)} />
{/await}
