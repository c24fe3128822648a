<script lang="ts">
  import Dialog from "./Dialog.svelte";
  import { change, settings } from "./settings.svelte";
  import type { Sitting } from "./sitting.svelte";
  import type { Words } from "./words.svelte";

  interface Props {
    sitting: Sitting;
    say: Words;
    save(): void;
    onclose(): void;
  }
  let { sitting, say, save, onclose }: Props = $props();

  const { id, over, seats } = $derived(sitting.feed.position);
  const hosting = $derived(sitting.seats.includes(seats.findIndex((seat) => !seat.bot)));
  const keys = $derived(sitting.tokens.filter(Boolean).join("."));
  let closing = $state(false);
</script>

<Dialog title={say("this-table")} {onclose}>
  <label class="row">
    <input
      type="checkbox"
      checked={settings.brisk}
      onchange={(event) => change("brisk", event.currentTarget.checked)}
    />
    {say("brisk")}
  </label>

  <section>
    <button class="button" onclick={save}>{say("download")}</button>
    {#if !over}<p class="soft">{say("download-help")}</p>{/if}
  </section>

  {#if keys}
    <section>
      <label for="link"><b>{say("private-link")}</b></label>
      <input
        id="link"
        type="text"
        readonly
        value={new URL(`#/table/${id}/${keys}`, location.href)}
        onfocus={(event) => event.currentTarget.select()}
      />
      <p class="soft">{say("private-link-help")}</p>
    </section>
  {/if}

  {#if hosting && !over}
    <section>
      {#if closing}
        <p class="trouble">{say("close-warning")}</p>
        <button class="button primary" onclick={() => sitting.close().then(onclose)}>
          {say("close-confirm")}
        </button>
      {:else}
        <button class="button" onclick={() => (closing = true)}>{say("close-table")}</button>
      {/if}
    </section>
  {/if}
</Dialog>

<style>
  section {
    display: grid;
    gap: 0.4rem;
    justify-items: start;
    padding-top: 0.8rem;
    border-top: 1px solid var(--line);
  }
  #link {
    width: 100%;
  }
</style>
