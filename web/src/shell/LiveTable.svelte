<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { explain } from "./api";
  import Cover from "./Cover.svelte";
  import Dialog from "./Dialog.svelte";
  import type { LoadedGame } from "./games";
  import { download } from "./records";
  import type { Sitting } from "./sitting.svelte";
  import Stage from "./Stage.svelte";
  import TableMenu from "./TableMenu.svelte";

  let { sitting, game }: { sitting: Sitting; game: LoadedGame } = $props();

  const feed = $derived(sitting.feed);
  const position = $derived(feed.position);
  const say = $derived(game.text.at(position.seats));
  const asked = $derived(position.undo_request);
  const mustAnswer = $derived(asked?.waiting.some((seat) => sitting.seats.includes(seat)));
  let menu = $state(false);

  /** On a shared screen, the last person whose turn it was. */
  let lastHere: number | null = null;
  const viewer = $derived.by(() => {
    if (sitting.seats.includes(position.actor)) lastHere = position.actor;
    return lastHere ?? sitting.seats[0] ?? null;
  });

  onMount(() => {
    feed.start();
    return () => sitting.leave();
  });

  $effect(() => {
    if (sitting.due && !sitting.covered) untrack(() => void sitting.open());
  });

  function save() {
    download(position.id, position.game, sitting.watchingToken).catch((error) => {
      sitting.trouble = explain(error);
    });
  }
</script>

{#snippet cover()}
  <Cover seat={position.actor} {say} onopen={() => sitting.open()} />
{/snippet}

{#snippet afterwards()}
  <div class="row">
    <a class="button primary" href="#/replay/{position.id}">{say("step-through")}</a>
    <button class="button" onclick={save}>{say("download")}</button>
    <a class="button" href="#/new/{position.game}">{say("new-table")}</a>
  </div>
{/snippet}

<Stage
  {game}
  {say}
  {viewer}
  frame={sitting.shown}
  seating={position}
  closed={position.closed}
  log={feed.log}
  latest={feed.latest}
  turn={sitting.turn}
  cover={sitting.covered ? cover : undefined}
  controls={position.over ? afterwards : undefined}
>
  {#snippet tools()}
    {#if sitting.seats.length}
      <button
        class="button quiet"
        disabled={sitting.undoer === undefined || sitting.sending}
        onclick={() => sitting.undo()}
      >
        {say("undo")}
      </button>
    {/if}
    <button class="button quiet" onclick={() => (menu = true)}>{say("more")}</button>
  {/snippet}
</Stage>

{#if !feed.online}
  <p class="trouble notice" role="alert">{say("offline")}</p>
{:else if sitting.trouble}
  <p class="trouble notice" role="alert">
    {sitting.trouble}
    <button class="link" onclick={() => (sitting.trouble = null)}>{say("dismiss")}</button>
  </p>
{/if}

{#if asked && (mustAnswer || sitting.seats.includes(asked.seat))}
  <Dialog title={say("undo-title")} onclose={() => sitting.answerUndo(false)}>
    <p>{say("undo-asked", { seat: asked.seat })}</p>
    <p><b>{say(mustAnswer ? "undo-question" : "undo-waiting", { seat: asked.waiting })}</b></p>
    <div class="row">
      {#if mustAnswer}
        <button class="button primary" onclick={() => sitting.answerUndo(true)}>
          {say("undo-agree")}
        </button>
      {/if}
      <button class="button" onclick={() => sitting.answerUndo(false)}>{say("undo-refuse")}</button>
    </div>
  </Dialog>
{:else if menu}
  <TableMenu {sitting} {say} {save} onclose={() => (menu = false)} />
{/if}

<style>
  .notice {
    position: fixed;
    z-index: 6;
    top: 6rem;
    left: 50%;
    width: max-content;
    max-width: calc(100vw - 2rem);
    translate: -50%;
    box-shadow: var(--shadow);
  }
</style>
