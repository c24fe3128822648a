<!-- The page round a game's form for correcting its board: what is in use, and saving and loading. -->
<script lang="ts">
  import { untrack, type Component } from "svelte";
  import { backend } from "../../api";
  import { errorMessage } from "../../api/errors";
  import type { EditorProps } from "../../board-kit/types";
  import { settings } from "../../storage/settings.svelte";
  import { saveFile } from "../../ui/saveFile";
  import TopBar from "../../ui/TopBar.svelte";
  import type { Course } from "../course.svelte";
  import { Corrections } from "./corrections.svelte";

  let { course, Editor }: { course: Course; Editor: Component<EditorProps> } = $props();

  const { guide, info } = untrack(() => course);
  const say = guide.text.translator();
  const corrections = new Corrections(info.id, guide.facts.file as object);
  const { own, draft, fault, previous } = $derived(corrections);
  const warnings = $derived(own?.warnings.map((warning) => warning[settings.language]) ?? []);
  let refused = $state("");
  let picker: HTMLInputElement;

  $effect(() => {
    const json = JSON.stringify(corrections.file);
    untrack(() => corrections.note(json));
  });

  // A draft from an earlier visit is checked at once, and a fault is worded again in a new language.
  $effect(() => {
    void settings.language;
    untrack(() => corrections.check());
  });

  async function load() {
    const file = picker.files?.[0];
    picker.value = ""; // So that the same file can be chosen again once it is mended.
    if (!file) return;
    refused = "";
    try {
      await corrections.load(file);
    } catch (error) {
      refused = say("editor-refused", { cause: `${file.name}: ${errorMessage(error)}` });
    }
  }

  function save() {
    saveFile(new Blob([own!.text], { type: "text/plain" }), `${info.id}-my-board.toml`);
  }
</script>

<TopBar title={say("title")}>
  <a class="button quiet" href="#/learn/{info.id}">{say("back")}</a>
</TopBar>
<main class="page">
  <header>
    <h1>{say("editor")}</h1>
    <p class="soft">{say("editor.help")}</p>
  </header>
  <div class="row">
    {#if own || draft}
      <button class="button" disabled={!own || !!draft} onclick={save}>{say("editor-save")}</button>
    {:else}
      <a class="button" href={backend.dataFileAddress(info.id, info.data!.default)} download>
        {say("editor-save")}
      </a>
    {/if}
    <button class="button" onclick={() => picker.click()}>{say("editor-load")}</button>
    <input type="file" hidden bind:this={picker} onchange={load} />
    <button class="button" disabled={!own && !draft} onclick={() => corrections.useOurs()}>
      {say("editor-use-ours")}
    </button>
  </div>
  {#if refused}<p class="trouble" role="alert">{refused}</p>{/if}

  <Editor
    bind:file={corrections.file}
    facts={own?.facts ?? guide.facts}
    views={guide.views}
    own={!!own}
    fault={fault && !fault.retryable ? fault.message : ""}
    {warnings}
    remember={() => corrections.remember()}
    {say}
  >
    {#snippet status()}
      <p class="status">
        <span role="status">
          {#if fault?.retryable}
            {say("editor-unchecked", { cause: fault.message })}
          {:else if fault}
            {say("editor-faulty")}
          {:else}
            {say(draft ? "editor-checking" : own ? "editor-in-use" : "editor-ours")}
          {/if}
        </span>
        {#if fault?.retryable}
          <button class="link" onclick={() => corrections.check()}>{say("try-again")}</button>
        {/if}
        {#if previous}
          <button class="link" onclick={() => corrections.takeBack()}>
            {say("editor-take-back")}
          </button>
        {/if}
      </p>
    {/snippet}
  </Editor>
</main>

<style>
  main {
    max-width: 84rem;
    gap: 0.8rem;
    padding-bottom: 0;
  }
  .status {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1rem;
    font-size: 0.9rem;
  }
  .link {
    min-height: 1.6rem;
  }
</style>
