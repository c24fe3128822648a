<!-- The table's name, and whether spectators may read its chat. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { backend } from "../../api";
  import { errorMessage } from "../../api/errors";
  import type { SettingsRequest } from "../../api/generated/payloads";
  import { say } from "../../i18n/messages.svelte";
  import { ignoreImeEnter } from "../../ui/ime";
  import type { TableSession } from "../session.svelte";
  import { MAX_TABLE_NAME_LENGTH } from "../tableName";

  let { session }: { session: TableSession } = $props();

  const now = $derived(session.updates.now);
  let name = $state(untrack(() => now.name));
  let hidden = $derived(now.chat_hidden);
  let failure = $state("");

  async function send(change: SettingsRequest) {
    try {
      const stored = await backend.changeSettings(session.id, session.credentials.host, change);
      if (change.name === name) name = stored.name;
      failure = "";
    } catch (error) {
      [failure, hidden] = [errorMessage(error), now.chat_hidden];
    }
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void send({ name });
  }
</script>

<form {onsubmit}>
  <label>
    <b>{say("table-name")}</b>
    <input
      type="text"
      maxlength={MAX_TABLE_NAME_LENGTH}
      placeholder={say("table-name.example")}
      bind:value={name}
      onkeydown={ignoreImeEnter}
    />
  </label>
  <button class="button" disabled={name === now.name}>{say("table-name.save")}</button>
</form>
{#if backend.hosted}
  <label class="choice">
    <input type="checkbox" bind:checked={hidden} onchange={() => send({ chat_hidden: hidden })} />
    {say("hide-chat")}
  </label>
{/if}
{#if failure}<p class="trouble" role="alert">{failure}</p>{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.4rem;
    align-items: end;
    width: 100%;
  }
  .choice {
    align-content: center;
    min-height: var(--tap);
  }
  form label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
</style>
