<script lang="ts">
  import type { Snippet } from "svelte";
  import { say } from "../i18n/messages.svelte";
  import OnBack from "./OnBack.svelte";

  interface Props {
    title: string;
    onclose(): void;
    children: Snippet;
    wide?: boolean;
  }
  let { title, onclose, children, wide = false }: Props = $props();
</script>

<OnBack onback={onclose} />
<dialog class={{ wide }} aria-label={title} {onclose} {@attach (dialog) => dialog.showModal()}>
  <header>
    <h2>{title}</h2>
    <button class="button quiet" aria-label={say("dismiss")} onclick={onclose}>✕</button>
  </header>
  <div>{@render children()}</div>
</dialog>

<style>
  dialog {
    width: min(38rem, 100vw - 1.5rem);
    max-width: none;
    max-height: 86dvh;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--card);
    color: inherit;
    box-shadow: var(--shadow);
  }
  .wide {
    width: min(52rem, 100vw - 1rem);
    height: 86dvh;
  }
  dialog::backdrop {
    background: #26303f80;
  }
  header {
    position: sticky;
    z-index: 2;
    top: 0;
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.4rem 0.5rem 0.4rem 1rem;
    border-bottom: 1px solid var(--line);
    background: var(--card);
  }
  h2 {
    font-size: 1.2rem;
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8rem;
    padding: 1rem;
  }
</style>
