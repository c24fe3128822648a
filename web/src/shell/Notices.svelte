<!-- The host's choice of a Discord or Slack channel that hears of unanswered turns. -->
<script lang="ts">
  import { api, explain } from "./api";
  import { settings } from "./settings.svelte";
  import type { Sitting } from "./sitting.svelte";
  import type { ServerInfo } from "./types";
  import { span } from "./typing";
  import { say } from "./words.svelte";

  let { sitting, server }: { sitting: Sitting; server: ServerInfo } = $props();

  const WAITS = [60, 300, 1800, 10_800, 86_400];
  const FORMS: Record<string, string> = { discord: "Discord", slack: "Slack" };

  const { notices } = $derived(sitting.feed.now);
  const host = $derived(sitting.keys.host);
  let url = $state("");
  let form = $derived(url.includes("slack") ? "slack" : "discord");
  let after = $state(WAITS[1]);
  let trouble = $state("");

  async function send(body: object) {
    try {
      await api(`tables/${sitting.id}/notices`, host, body);
      [url, trouble] = ["", ""];
    } catch (error) {
      trouble = explain(error);
    }
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void send({ url, form, after, language: settings.language });
  }
</script>

<b>{say("notices")}</b>
{#if notices}
  <p>{say("notices-going", { service: FORMS[notices.form], wait: span(notices.after) })}</p>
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
        <option {value}>{say("notices-after", { wait: span(value) })}</option>
      {/each}
    </select>
    <button class="button">{say("notices-start")}</button>
  </form>
{/if}
{#if trouble}<p class="trouble" role="alert">{trouble}</p>{/if}

<style>
  form,
  input {
    width: 100%;
  }
</style>
