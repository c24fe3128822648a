<!-- This browser's preferences, the record, and what only the host may do. -->
<script lang="ts">
  import { explain, request } from "./api";
  import Notices from "./Notices.svelte";
  import { change, settings } from "./settings.svelte";
  import type { Sitting } from "./sitting.svelte";
  import { forgetTable } from "./storage";
  import type { ServerInfo } from "./types";
  import { say } from "./words.svelte";

  interface Props {
    sitting: Sitting;
    server: ServerInfo;
    save(): void;
    onclose(): void;
  }
  let { sitting, server, save, onclose }: Props = $props();

  const SWITCHES = ["sound", "warn", "recap", "brisk"] as const;

  const { id, over } = $derived(sitting.feed.now);
  const host = $derived(sitting.keys.host);
  let asking = $state<"close" | "delete" | null>(null);
  let trouble = $state("");

  async function go() {
    const table = id;
    try {
      if (asking === "close") {
        await request(`tables/${table}/close`, host, {});
        onclose();
      } else {
        await request(`tables/${table}`, host, undefined, "DELETE");
        forgetTable(table);
        location.replace("#/");
      }
    } catch (error) {
      trouble = explain(error);
    }
  }
</script>

{#each SWITCHES as name (name)}
  <label class="choice">
    <input
      type="checkbox"
      checked={settings[name]}
      onchange={(event) => change(name, event.currentTarget.checked)}
    />
    {say(`setting-${name}`)}
  </label>
{/each}

{#if !over && sitting.token}<section><Notices {sitting} {server} /></section>{/if}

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
    {#if trouble}<p class="trouble" role="alert">{trouble}</p>{/if}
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
