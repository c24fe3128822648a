<script lang="ts">
  import Dialog from "./Dialog.svelte";
  import Invitation from "./Invitation.svelte";
  import SeatRow from "./SeatRow.svelte";
  import type { Sitting } from "./sitting.svelte";
  import TableLinks from "./TableLinks.svelte";
  import TableSettings from "./TableSettings.svelte";
  import type { ServerInfo } from "./types";
  import type { Words } from "./words.svelte";

  interface Props {
    sitting: Sitting;
    server: ServerInfo;
    say: Words;
    save(): void;
    onclose(): void;
  }
  let { sitting, server, say, save, onclose }: Props = $props();

  const TABS = ["players", "links", "settings"];

  const { over, seats } = $derived(sitting.feed.now);
  const host = $derived(sitting.keys.host);
  let tab = $state(TABS[0]);
</script>

<Dialog title={say("this-table")} {onclose}>
  <nav>
    {#each TABS as name (name)}
      <button aria-pressed={tab === name} onclick={() => (tab = name)}>
        {say(`menu-${name}`)}
      </button>
    {/each}
  </nav>
  {#if tab === "players"}
    {#if host && !over && seats.some((seat) => seat.free)}
      <Invitation id={sitting.id} {host} {server} />
    {/if}
    <ul>
      {#each seats.keys() as number (number)}<SeatRow {sitting} {number} {server} {say} />{/each}
    </ul>
  {:else if tab === "links"}
    <TableLinks {sitting} {server} />
  {:else}
    <TableSettings {sitting} {server} {save} {onclose} />
  {/if}
</Dialog>

<style>
  nav {
    display: flex;
    padding: 3px;
    border-radius: 11px;
    background: var(--paper);
  }
  button {
    flex: 1;
    min-height: 2.5rem;
    border-radius: 8px;
    font-weight: 600;
  }
  [aria-pressed="true"] {
    background: var(--blue);
    color: #fff;
  }
  ul > :global(:first-child) {
    border-top: 0;
  }
</style>
