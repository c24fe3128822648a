<script lang="ts">
  import { backend } from "../api";
  import { errorMessage } from "../api/errors";
  import { loadGame } from "../games/registry";
  import ErrorPage from "../ui/ErrorPage.svelte";
  import { SCREEN } from "./links";
  import { openSession } from "./session.svelte";
  import { checkTokens, NO_CREDENTIALS } from "./tokens";

  import LiveTable from "./LiveTable.svelte";

  /** `keys` is what a link carries, joined by dots: tokens, or the word `screen`. */
  let { id, keys = "" }: { id: string; keys?: string } = $props();

  const parts = $derived(keys.split(".").filter(Boolean));
  const screen = $derived(keys === SCREEN);
  /** Counts the times that the tokens have had to be checked again. */
  let visit = $state(0);

  async function loadPage(again: boolean) {
    const held = screen ? NO_CREDENTIALS : await checkTokens(id, again ? [] : parts);
    const [session, server] = await Promise.all([openSession(id, held), backend.serverInfo()]);
    // Out of the address bar, so that copying it shares the view and not the seats.
    if (keys && !screen) history.replaceState(null, "", `#/table/${id}`);
    return { session, server, game: await loadGame(session.updates.position.game) };
  }
</script>

{#key visit}
  {#await loadPage(visit > 0) then { session, server, game }}
    <LiveTable {session} {server} {game} {screen} ontokenchange={() => visit++} />
  {:catch error}
    <ErrorPage message={errorMessage(error)} />
  {/await}
{/key}
