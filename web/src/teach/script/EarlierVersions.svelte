<!-- Going back to the original script, or to changes that were set aside. -->
<script lang="ts">
  import { say } from "../../i18n/messages.svelte";
  import { settings } from "../../storage/settings.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { describeEdits } from "./describeEdits";
  import { hasEdits, NO_EDITS, type Edits } from "./edits";
  import type { EarlierVersion, SavedScript } from "./savedScript.svelte";

  let { saved, onreplace }: { saved: SavedScript; onreplace(): void } = $props();

  let deleting = $state.raw<EarlierVersion>();

  const dateOf = ({ time }: EarlierVersion) =>
    new Date(time).toLocaleString(settings.language, { dateStyle: "medium", timeStyle: "short" });

  /** The second click of a double one would land on whatever has taken the button's place. */
  function replace(event: MouseEvent, edits: Edits) {
    if (event.detail > 1) return;
    saved.replace(edits);
    onreplace();
  }

  function forget() {
    if (deleting) saved.forget(deleting);
    deleting = undefined;
  }
</script>

{#if hasEdits(saved.edits) || saved.earlier.length}
  <section class="panel">
    <h2>{say("script-versions")}</h2>
    <p class="soft">{say("script-versions.help")}</p>
    {#each saved.earlier as version (version.time)}
      <div class="row version">
        <p><b>{dateOf(version)}</b> <span class="soft">{describeEdits(version.edits)}</span></p>
        <button class="button" onclick={(event) => replace(event, version.edits)}>
          {say("script-use-version")}
        </button>
        <button class="button" onclick={() => (deleting = version)}>{say("script-delete")}</button>
      </div>
    {/each}
    {#if hasEdits(saved.edits)}
      <p>
        <button class="button" onclick={(event) => replace(event, NO_EDITS)}>
          {say("script-reset")}
        </button>
      </p>
    {/if}
  </section>
{/if}

{#if deleting}
  <Dialog title={say("script-delete-version")} onclose={() => (deleting = undefined)}>
    <p><b>{dateOf(deleting)}</b> {describeEdits(deleting.edits)}</p>
    <p><button class="button primary" onclick={forget}>{say("script-delete")}</button></p>
  </Dialog>
{/if}

<style>
  section {
    display: grid;
    gap: 0.5rem;
  }
  h2 {
    font-size: 1.2rem;
  }
  .version p {
    display: grid;
    flex: 1 1 12rem;
  }
</style>
