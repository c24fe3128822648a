<script lang="ts">
  import { backend } from "../../api";
  import type { ServerInfo } from "../../api/generated/payloads";
  import type { Translate } from "../../i18n/messages.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import NeedsServer from "../../ui/NeedsServer.svelte";
  import ShareRecord from "../replay/ShareRecord.svelte";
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

  const TABS = ["players", "links", "share", "settings"];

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
    {#if backend.hosted}<TableLinks {session} {server} />{:else}<NeedsServer
        feature="devices"
      />{/if}
  {:else if tab === "share"}
    <ShareRecord
      record={() => backend.position(session.id)}
      help={say(over ? "record-link.finished" : "record-link.live")}
    />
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
    min-height: var(--tap);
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
