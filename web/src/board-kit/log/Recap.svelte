<!--
  The head of every dock: what the viewer's last move gave them, and what each player has done since.
  It steps through those turns on the board, and on a phone it opens the log.
-->
<script lang="ts">
  import { tick, type Snippet } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import type { GameEvent } from "../../api/generated/payloads";
  import { say } from "../../i18n/messages.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import OnBack from "../../ui/OnBack.svelte";
  import LogLines from "./LogLines.svelte";
  import { getPlayback } from "./playback.svelte";
  import { summary } from "./turns";

  let { line }: { line: Snippet<[GameEvent]> } = $props();

  const playback = getPlayback();
  const wide = new MediaQuery("(min-width: 900px) and (min-height: 501px)");
  const tall = new MediaQuery("min-height: 780px");
  const rows = $derived(wide.current ? 6 : tall.current ? 4 : 3);
  const lines = $derived(summary(playback.turns, playback.viewer, rows, playback.isDetail));
  const shown = $derived(playback.shown);
  let reading = $state(false);
  let strip = $state<HTMLElement>();

  /** The button that was pressed has gone, so the one that leads on takes the focus. */
  async function keepFocus() {
    await tick();
    strip?.querySelector<HTMLElement>("[data-leads]")?.focus({ preventScroll: true });
  }

  function go(to: number | undefined) {
    if (to === undefined) playback.close();
    else playback.showStep(to);
    void keepFocus();
  }

  function pick(index: number) {
    reading = false;
    playback.showLine(index);
    void keepFocus();
  }
</script>

{#snippet icon(outline: string)}
  <svg viewBox="0 0 20 20" width="20" height="20" aria-hidden="true"><path d={outline} /></svg>
{/snippet}

{#snippet told(events: GameEvent[])}
  <ol class={{ brief: !shown, single: events.length === 1 }}>
    {#each events as event (event)}<li>{@render line(event)}</li>{/each}
  </ol>
{/snippet}

{#if playback.log.length && !playback.hidden}
  <div
    class={["recap", { stepping: shown }]}
    style:--rows={wide.current ? 3 : rows}
    role="group"
    aria-label={say("recap")}
    tabindex="-1"
    data-rest
    bind:this={strip}
  >
    {#if shown}
      {const at = $derived(playback.steps.findIndex(({ from }) => from === shown.from))}
      {const next = $derived(playback.showsLine ? undefined : playback.steps[at + 1])}
      <div aria-live="polite">{@render told(shown.lines)}</div>
      <div class="buttons">
        {#if playback.showsLine}
          {const { rule } = $derived(shown.lines[0])}
          <button class="button quiet link" onclick={() => playback.showRule(rule)}>
            {say("see-rule", { id: rule })}
          </button>
        {:else}
          <button
            class="button quiet"
            data-repeats
            aria-label={say("recap-earlier")}
            disabled={at < 1}
            onclick={() => go(playback.steps[at - 1].from)}
          >
            {@render icon("M13 4l-6 6 6 6")}
          </button>
          <span class="soft">{at + 1} / {playback.steps.length}</span>
          <button
            class="button quiet"
            data-repeats
            aria-label={say("recap-later")}
            disabled={!next}
            data-leads={next ? "" : undefined}
            onclick={() => go(next?.from)}
          >
            {@render icon("M7 4l6 6-6 6")}
          </button>
        {/if}
        <button class="button done" data-leads onclick={() => go(undefined)}>
          {say("recap-done")}
        </button>
      </div>
    {:else}
      <div class="summary">
        {@render told(lines)}
        {#if lines.length}
          <button class="begin" aria-label={say("recap-begin")} data-leads onclick={() => go(0)}>
            {@render icon("M6 4l9 6-9 6z")}
          </button>
        {/if}
      </div>
      {#if !wide.current}
        <button class="log" onclick={() => (reading = true)}>
          {@render icon("M3 5h14M3 10h14M3 15h9")}{say("log")}
        </button>
      {/if}
    {/if}
  </div>
{/if}

{#if shown}<OnBack onback={() => go(undefined)} />{/if}
{#if reading}
  <Dialog title={say("log")} onclose={() => (reading = false)}>
    <LogLines {line} height="62dvh" onpick={pick} />
  </Dialog>
{/if}

<style>
  .recap {
    display: flex;
    margin-block: -0.25rem;
    padding-bottom: 0.2rem;
    font-size: 0.82rem;
  }
  .recap:not(:last-child) {
    border-bottom: 1px solid var(--line);
  }
  .stepping {
    flex-direction: column;
    font-size: 0.9rem;
  }
  /* A small screen has no room for the controls as well as the step and its place on the board. */
  @media (max-width: 899px) and (max-height: 700px) {
    .stepping ~ :global(*) {
      display: none !important;
    }
  }
  /* There a hint takes its room, so that the hinted move can be seen on the board. */
  @media (max-height: 700px) {
    :global(aside:has(> .advice) ~ main) .recap:not(.stepping) {
      display: none;
    }
  }
  /* Its size never depends on its lines, so a move shifts neither the board nor the controls. */
  .summary {
    position: relative;
    flex: 1;
    height: calc(var(--rows) * 1.1rem);
    contain: size layout;
  }
  .brief {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: repeat(var(--rows), 1.1rem);
    column-gap: 1rem;
    height: 100%;
    margin-right: 1.5rem;
    line-height: 1.1rem;
  }
  .brief li,
  .brief :global(.line > :last-child) {
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .brief.single {
    grid-template-rows: 100%;
    align-items: safe center;
    overflow: hidden;
  }
  .single :global(.line > :last-child) {
    white-space: normal;
  }
  .brief :global(.mark) {
    display: flex;
    width: 1rem;
    padding-top: 0.05rem;
  }
  .brief :global(.mark > *) {
    width: 1rem;
    height: 1rem;
    font-size: 0.68rem;
  }
  .brief :global(img) {
    width: auto;
    height: 1.05rem;
  }
  .begin {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: end;
    width: 100%;
    color: var(--blue);
  }
  .log {
    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    width: var(--tap);
    min-height: var(--tap);
    margin: 0 -0.4rem 0 0.2rem;
    border-left: 1px solid var(--line);
    color: var(--blue);
    font-size: 0.72rem;
  }
  .buttons {
    display: flex;
    gap: 0.2rem;
    align-items: center;
  }
  .done {
    margin-left: auto;
  }
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
