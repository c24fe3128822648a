<!-- This browser's preferences, the record, and what only the host may do. -->
<script lang="ts">
  import { backend } from "../../api";
  import { errorMessage } from "../../api/errors";
  import type { ServerInfo } from "../../api/generated/payloads";
  import { recoverWhenReconnected } from "../../api/reconnection.svelte";
  import { say } from "../../i18n/messages.svelte";
  import { forgetTable } from "../../storage/knownTables";
  import { changeSetting, settings } from "../../storage/settings.svelte";
  import NeedsServer from "../../ui/NeedsServer.svelte";
  import type { TableSession } from "../session.svelte";
  import HostSettings from "./HostSettings.svelte";
  import WebhookSettings from "./WebhookSettings.svelte";

  interface Props {
    session: TableSession;
    server: ServerInfo;
    save(): void;
    onclose(): void;
  }
  let { session, server, save, onclose }: Props = $props();

  const SWITCHES = ["sound", "warn", "recap", "brisk"] as const;

  const { id, over } = $derived(session.updates.now);
  const host = $derived(session.credentials.host);
  let asking = $state<"close" | "delete" | null>(null);
  let failure = $state("");

  recoverWhenReconnected(
    () => failure,
    () => (failure = ""),
  );

  async function go() {
    const table = id;
    try {
      if (asking === "close") {
        await backend.closeTable(table, host);
        onclose();
      } else {
        await backend.deleteTable(table, host);
        forgetTable(table);
        location.replace("#/");
      }
    } catch (error) {
      failure = errorMessage(error);
    }
  }
</script>

{#each SWITCHES as name (name)}
  <label class="choice">
    <input
      type="checkbox"
      checked={settings[name]}
      onchange={(event) => changeSetting(name, event.currentTarget.checked)}
    />
    {say(`setting-${name}`)}
  </label>
{/each}

{#if host}<section><HostSettings {session} /></section>{/if}

{#if !over && session.token}
  <section>
    {#if backend.hosted}
      <WebhookSettings {session} {server} />
    {:else}
      <NeedsServer feature="notices" />
    {/if}
  </section>
{/if}

<section>
  <button class="button" onclick={save}>{say("download")}</button>
  {#if !over}<p class="soft">{say("download-help")}</p>{/if}
</section>

{#if host}
  <section>
    {#if asking}
      <p class="trouble">{say(`${asking}-warning`)}</p>
      <div class="row">
        <button class="button primary" onclick={go}>{say(`${asking}-confirm`)}</button>
        <button class="button" onclick={() => (asking = null)}>{say("never-mind")}</button>
      </div>
    {:else}
      <div class="row">
        {#if !over}
          <button class="button" onclick={() => (asking = "close")}>{say("close-table")}</button>
        {/if}
        <button class="button" onclick={() => (asking = "delete")}>{say("delete-table")}</button>
      </div>
    {/if}
    {#if failure}<p class="trouble" role="alert">{failure}</p>{/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    justify-items: start;
    padding-top: 0.8rem;
    border-top: 1px solid var(--line);
  }
</style>
