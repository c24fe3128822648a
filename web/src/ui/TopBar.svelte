<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import { backend } from "../api";
  import { say } from "../i18n/messages.svelte";
  import { changeSetting, settings } from "../storage/settings.svelte";
  import { tabTitle } from "./turnAlert.svelte";

  let { title, status, children }: { title?: string; status?: Snippet; children?: Snippet } =
    $props();

  const other = $derived(settings.language === "ja" ? "en" : "ja");

  // Every page has this bar, and draws it only once its own data has come.
  onMount(backend.pageDrawn);
</script>

<svelte:head><title>{tabTitle.mark}{title ? `${title} · Insuto` : "Insuto"}</title></svelte:head>

<header data-covers>
  <a href="#/" aria-label="{title ?? 'Insuto'} · {say('home')}">
    <img src="icon.svg" alt="" width="30" height="30" />
    <span class={{ optional: children }}>{title ?? "Insuto"}</span>
  </a>
  {#if status}<div class="status">{@render status()}</div>{/if}
  <nav aria-label={say("top-bar")}>
    {@render children?.()}
    <button class="button quiet" lang={other} onclick={() => changeSetting("language", other)}>
      {other === "ja" ? "日本語" : "English"}
    </button>
  </nav>
</header>

<style>
  header {
    position: sticky;
    z-index: 5;
    top: 0;
    display: grid;
    grid-template: "home status tools" / auto minmax(0, 1fr) auto;
    column-gap: 1rem;
    align-items: center;
    padding: 0.2rem 0.75rem;
    border-bottom: 1px solid var(--line);
    background: var(--card);
  }
  a {
    display: flex;
    grid-area: home;
    gap: 0.5rem;
    align-items: center;
    min-width: var(--tap);
    min-height: var(--tap);
    color: inherit;
    font: 700 1.25rem var(--serif);
    text-decoration: none;
    white-space: nowrap;
  }
  a span {
    max-width: min(20rem, 45vw);
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .status {
    grid-area: status;
  }
  nav {
    display: flex;
    grid-area: tools;
    justify-content: end;
  }
  @media (max-width: 899px) {
    header {
      grid-template: "home tools" "status status" / auto minmax(0, 1fr);
      column-gap: 0;
      padding-block: 0;
    }
  }
  @media (max-height: 500px) and (min-width: 560px) {
    header {
      grid-template: "home status tools" / auto minmax(0, 1fr) auto;
      column-gap: 0.2rem;
      padding: 0 max(0.3rem, env(safe-area-inset-left));
    }
  }
  @media (max-width: 520px), (max-height: 500px) {
    .optional {
      display: none;
    }
  }
  @media print {
    header {
      display: none;
    }
  }
</style>
