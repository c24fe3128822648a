<!-- The host's choice of a Discord or Slack channel that hears of unanswered turns. -->
<script lang="ts">
  import { backend } from "../../api";
  import { errorMessage } from "../../api/errors";
  import type { NoticesRequest, ServerInfo, WebhookForm } from "../../api/generated/payloads";
  import { recoverWhenReconnected } from "../../api/reconnection.svelte";
  import { formatDuration } from "../../i18n/format";
  import { say } from "../../i18n/messages.svelte";
  import { settings } from "../../storage/settings.svelte";
  import type { TableSession } from "../session.svelte";

  let { session, server }: { session: TableSession; server: ServerInfo } = $props();

  const WAITS = [60, 300, 1800, 10_800, 86_400];
  const FORMS: Record<WebhookForm, string> = { discord: "Discord", slack: "Slack" };

  const { notices } = $derived(session.updates.now);
  const host = $derived(session.credentials.host);
  let url = $state("");
  let form = $derived<WebhookForm>(url.includes("slack") ? "slack" : "discord");
  let after = $state(WAITS[1]);
  let failure = $state("");

  recoverWhenReconnected(
    () => failure,
    () => (failure = ""),
  );

  async function send(webhook: NoticesRequest) {
    try {
      await backend.setWebhook(session.id, host, webhook);
      [url, failure] = ["", ""];
    } catch (error) {
      failure = errorMessage(error);
    }
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void send({ url, form, after, language: settings.language });
  }
</script>

<b>{say("notices")}</b>
{#if notices}
  <p>
    {say("notices-going", { service: FORMS[notices.form], wait: formatDuration(notices.after) })}
  </p>
  {#if host}
    <button class="button" onclick={() => send({ url: null })}>{say("notices-stop")}</button>
  {/if}
{:else if !server.webhook_origins.length}
  <p class="soft">{say("notices-not-allowed")}</p>
{:else if !host}
  <p class="soft">{say("notices-ask-host")}</p>
{:else}
  <p class="soft">{say("notices-help", { origins: server.webhook_origins })}</p>
  <form class="row" {onsubmit}>
    <input
      type="url"
      required
      autocomplete="off"
      aria-label={say("notices-url")}
      placeholder={say("notices-url")}
      bind:value={url}
    />
    <select aria-label={say("notices-form")} bind:value={form}>
      {#each Object.entries(FORMS) as [value, name] (value)}<option {value}>{name}</option>{/each}
    </select>
    <select aria-label={say("notices-wait")} bind:value={after}>
      {#each WAITS as value (value)}
        <option {value}>{say("notices-after", { wait: formatDuration(value) })}</option>
      {/each}
    </select>
    <button class="button">{say("notices-start")}</button>
  </form>
{/if}
{#if failure}<p class="trouble" role="alert">{failure}</p>{/if}

<style>
  form,
  input {
    width: 100%;
  }
</style>
