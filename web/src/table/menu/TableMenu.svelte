<script lang="ts">
  import type { ServerInfo } from "../../api/generated/payloads";
  import type { Translate } from "../../i18n/messages.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import type { TableSession } from "../session.svelte";
  import Invitation from "./Invitation.svelte";
  import SeatRow from "./SeatRow.svelte";
  import TableLinks from "./TableLinks.svelte";
  import TableSettings from "./TableSettings.svelte";

  interface Props {
    session: TableSession;
    server: ServerInfo;
    say: Translate;
    save(): void;
    onclose(): void;
  }
  let { session, server, say, save, onclose }: Props = $props();

  const TABS = ["players", "links", "settings"];

  const { over, seats } = $derived(session.updates.now);
  const host = $derived(session.credentials.host);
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
      <Invitation id={session.id} {host} {server} />
    {/if}
    <ul>
      {#each seats.keys() as number (number)}<SeatRow {session} {number} {server} {say} />{/each}
    </ul>
  {:else if tab === "links"}
    <TableLinks {session} {server} />
  {:else}
    <TableSettings {session} {server} {save} {onclose} />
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
