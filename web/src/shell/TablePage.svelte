<script lang="ts">
  import { api, explain } from "./api";
  import Failure from "./Failure.svelte";
  import { load } from "./games";
  import LiveTable from "./LiveTable.svelte";
  import { sitDown } from "./sitting.svelte";
  import { holdTable, type Tokens } from "./storage";
  import type { Position } from "./types";

  /** `keys` is the tokens that a link carries, joined by dots. */
  let { id, keys }: { id: string; keys?: string } = $props();

  async function arrive() {
    const brought: Tokens = [];
    for (const token of keys?.split(".").filter(Boolean) ?? []) {
      brought[(await api<Position>(`tables/${id}`, token)).seat!] = token;
    }
    const sitting = await sitDown(id, holdTable(id, brought));
    // Out of the address bar, so that copying it shares the view and not the seats.
    if (keys) history.replaceState(null, "", `#/table/${id}`);
    return { sitting, game: await load(sitting.feed.position.game) };
  }
</script>

{#await arrive() then { sitting, game }}
  <LiveTable {sitting} {game} />
{:catch error}
  <Failure message={explain(error)} />
{/await}
