<!-- A link to pass on: to copy, or to scan with a phone. -->
<script lang="ts">
  import { say } from "../i18n/messages.svelte";

  let { link, label, help }: { link: string; label: string; help: string } = $props();

  /** The most that a QR code holds, and the length past which its dots need more room. */
  const [MAX_QR_LENGTH, DENSE_LENGTH] = [2953, 300];

  async function drawCode(text: string): Promise<string> {
    const { renderSVG } = await import("uqr");
    return `data:image/svg+xml,${encodeURIComponent(renderSVG(text, { ecc: "L", border: 4 }))}`;
  }

  let field: HTMLInputElement;
  let copied = $state("");

  async function copy() {
    field.select();
    // The clipboard API is missing over plain HTTP, which friends on a home network use.
    const written = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    if (written || document.execCommand("copy")) copied = link;
  }
</script>

<div class="share">
  {#if link.length <= MAX_QR_LENGTH}
    <div class={["code", { dense: link.length > DENSE_LENGTH }]}>
      {#await drawCode(link) then image}<img src={image} alt={say("qr-code")} />{:catch}{/await}
    </div>
  {:else}
    <p class="soft">{say("too-long-for-qr")}</p>
  {/if}
  <div class="words">
    <b>{label}</b>
    <p class="soft">{help}</p>
    <div class="link-row">
      <input
        type="text"
        readonly
        aria-label={label}
        value={link}
        bind:this={field}
        onfocus={() => field.select()}
      />
      <button class="button" onclick={copy}>{say(copied === link ? "copied" : "copy-link")}</button>
    </div>
  </div>
</div>

<style>
  /* Friends look at this screen to scan it, and a hand of cards may lie behind. */
  :global(dialog:has(.share)::backdrop) {
    backdrop-filter: blur(10px);
  }
  .share {
    display: flex;
    flex-wrap: wrap;
    gap: 0.7rem 1rem;
    align-items: center;
    justify-content: center;
    width: 100%;
    padding: 0.7rem;
    border-radius: 12px;
    background: var(--paper);
  }
  .code {
    width: 10.5rem;
    height: 10.5rem;
    overflow: hidden;
    border-radius: 8px;
    background: #fff;
  }
  .dense {
    width: min(100%, 56vh);
    height: auto;
    aspect-ratio: 1;
  }
  img {
    display: block;
    width: 100%;
    height: 100%;
  }
  .words {
    display: grid;
    flex: 1 1 15rem;
    gap: 0.4rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .link-row {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.4rem;
  }
</style>
