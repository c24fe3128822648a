<script lang="ts">
  import { explain } from "./api";
  import Failure from "./Failure.svelte";
  import { load } from "./games";
  import JoinPage from "./JoinPage.svelte";
  import { gatherKeys, NO_KEYS } from "./keys";
  import { aboutServer, INVITATION, SCREEN } from "./links";
  import LiveTable from "./LiveTable.svelte";
  import { sitDown } from "./sitting.svelte";

  /** `keys` is what a link carries, joined by dots: tokens, an invitation, or the word `screen`. */
  let { id, keys = "" }: { id: string; keys?: string } = $props();

  const parts = $derived(keys.split(".").filter(Boolean));
  const screen = $derived(keys === SCREEN);
  /** Counts the times that the keys have had to be looked at again. */
  let visit = $state(0);

  async function arrive(again: boolean) {
    const held = screen ? NO_KEYS : await gatherKeys(id, again ? [] : parts);
    const [sitting, server] = await Promise.all([sitDown(id, held), aboutServer()]);
    // Out of the address bar, so that copying it shares the view and not the seats.
    if (keys && !screen) history.replaceState(null, "", `#/table/${id}`);
    return { sitting, server, game: await load(sitting.feed.position.game) };
  }
</script>

{#if parts[0] === INVITATION}
  <JoinPage {id} invitation={parts[1] ?? ""} />
{:else}
  {#key visit}
    {#await arrive(visit > 0) then { sitting, server, game }}
      <LiveTable {sitting} {server} {game} {screen} onrekeyed={() => visit++} />
    {:catch error}
      <Failure message={explain(error)} />
    {/await}
  {/key}
{/if}
