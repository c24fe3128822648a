<!--
  The "?" button. After it, or on a long press, a piece says what it is about and is not played.
-->
<script lang="ts">
  import { say } from "../i18n/messages.svelte";

  let { onask }: { onask(ids: string[]): void } = $props();

  const LONG_MS = 500;
  const SLIP = 10;
  let asking = $state(false);
  let press: { x: number; y: number; timer: number } | undefined;
  /** The press that is under way was a question, so its click is not a move. */
  let answered = false;

  const pieceOf = (target: EventTarget | null) =>
    target instanceof Element && target.closest("main") ? target.closest("[data-about]") : null;

  function ask(piece: Element | null | undefined): boolean {
    const ids = piece?.getAttribute("data-about")?.trim();
    if (!ids) return false;
    asking = false;
    onask(ids.split(/\s+/));
    return true;
  }

  function release() {
    clearTimeout(press?.timer);
    press = undefined;
  }

  function down({ clientX: x, clientY: y, button, isPrimary, target }: PointerEvent) {
    release();
    answered = false;
    const piece = pieceOf(target);
    if (button || !isPrimary || !piece) return;
    press = { x, y, timer: window.setTimeout(() => (answered = ask(piece)), LONG_MS) };
  }

  function move({ clientX, clientY }: PointerEvent) {
    if (press && Math.hypot(clientX - press.x, clientY - press.y) > SLIP) release();
  }

  function up({ clientX, clientY }: PointerEvent) {
    // Not the event's target: a map that is being dragged has captured the pointer.
    const piece = pieceOf(document.elementFromPoint(clientX, clientY));
    if (asking && press) answered = ask(piece);
    release();
  }

  function swallow(event: Event) {
    event.preventDefault();
    event.stopPropagation();
  }

  function click(event: MouseEvent) {
    if (answered || (asking && (event.target as Element).closest("main"))) swallow(event);
    answered = false;
  }

  function key(event: KeyboardEvent) {
    answered = false;
    if (event.key === "Escape") asking = false;
    const wanted = event.key === "?" || (asking && ["Enter", " "].includes(event.key));
    if (wanted && ask(pieceOf(event.target))) swallow(event);
  }

  $effect(() => {
    document.body.classList.toggle("asking", asking);
    return () => document.body.classList.remove("asking");
  });
</script>

<svelte:window
  onpointerdowncapture={down}
  onpointermovecapture={move}
  onpointerupcapture={up}
  onpointercancelcapture={release}
  onclickcapture={click}
  onkeydowncapture={key}
  oncontextmenucapture={(event) => (press || answered) && swallow(event)}
/>

<button
  class="button"
  aria-label={say("what-is-this")}
  aria-pressed={asking}
  onclick={() => (asking = !asking)}
>
  ?
</button>
{#if asking}<p role="status">{say("tap-to-ask")}</p>{/if}

<style>
  button {
    flex: none;
    padding: 0;
    border-radius: 50%;
  }
  [aria-pressed="true"],
  p {
    background: var(--blue);
    color: #fff;
  }
  p {
    position: absolute;
    top: calc(100% + 0.3rem);
    left: 50%;
    width: max-content;
    max-width: 92vw;
    padding: 0.35rem 0.9rem;
    border-radius: 1rem;
    translate: -50%;
    pointer-events: none;
  }
  :global([data-about]) {
    -webkit-touch-callout: none;
  }
  :global(.asking main [data-about]) {
    cursor: help !important;
    pointer-events: auto !important;
  }
</style>
