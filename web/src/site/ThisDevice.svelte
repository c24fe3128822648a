<!-- On the static site's home page: use with no signal, installing, and backups. -->
<script lang="ts" module>
  /** Chromium offers this once, early, and it must be kept for the button. */
  let installPrompt = $state.raw<(Event & { prompt(): void }) | null>(null);
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installPrompt = event as typeof installPrompt;
  });
</script>

<script lang="ts">
  import { makeBackup, restoreBackup } from "../api/device/backup";
  import { errorMessage } from "../api/errors";
  import { say } from "../i18n/messages.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import { saveFile } from "../ui/saveFile";
  import { acceptUpdate, offline, saveForOffline } from "./offline.svelte";

  let { onrestored }: { onrestored(): void } = $props();

  const installed = matchMedia("(display-mode: standalone)").matches;
  let busy = $state(false);
  let outcome = $state.raw<Awaited<ReturnType<typeof restoreBackup>>>();
  let failure = $state("");

  async function attempt(work: () => Promise<void>) {
    if (busy) return;
    [busy, outcome, failure] = [true, undefined, ""];
    await work().catch((error) => (failure = errorMessage(error)));
    busy = false;
  }

  async function backUp() {
    saveFile(await makeBackup(), `insuto-${new Date().toLocaleDateString("sv")}.json`);
  }

  async function restore(file: File) {
    try {
      outcome = await restoreBackup(file);
    } finally {
      onrestored();
    }
  }

  function install() {
    installPrompt?.prompt();
    installPrompt = null;
  }
</script>

<section class="panel" aria-label={say("this-device")}>
  <h2>{say("this-device")}</h2>
  <p class="row">
    <span data-offline={offline.state}>{say(`offline-state.${offline.state}`)}</span>
    {#if offline.state === "failed"}
      <button class="button" onclick={saveForOffline}>{say("try-again")}</button>
    {/if}
    {#if offline.updateWaiting}
      <button class="button" onclick={acceptUpdate}>{say("update-waiting.long")}</button>
    {/if}
  </p>
  <p class="soft">{say(installed ? "kept-here" : "kept-here.not-installed")}</p>
  <p class="row">
    {#if installPrompt}<button class="button" onclick={install}>{say("install")}</button>{/if}
    <button class="button" disabled={busy} onclick={() => attempt(backUp)}>{say("back-up")}</button>
    <FileButton
      label={say(busy ? "restore.busy" : "restore")}
      disabled={busy}
      onchoose={(file) => attempt(() => restore(file))}
    />
  </p>
  {#if outcome}
    <p role="status">
      {say("restore.added", { count: outcome.added })}
      {#if outcome.present}{say("restore.present", { count: outcome.present })}{/if}
    </p>
    {#if outcome.refused.length}
      <p class="trouble" role="alert">
        {say("restore.refused", { count: outcome.refused.length })}
        {outcome.refused[0]}
      </p>
    {/if}
  {/if}
  {#if failure}<p class="trouble" role="alert">{failure}</p>{/if}
</section>

<style>
  section {
    display: grid;
    gap: 0.6rem;
    padding: 1rem;
  }
</style>
