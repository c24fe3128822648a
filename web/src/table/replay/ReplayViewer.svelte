<script lang="ts">
  import { untrack } from "svelte";
  import type { Replay } from "../../api/generated/payloads";
  import type { LoadedGame } from "../../games/registry";
  import Dialog from "../../ui/Dialog.svelte";
  import OnBack from "../../ui/OnBack.svelte";
  import GameScreen from "../GameScreen.svelte";
  import { pack } from "./recordLinks";
  import ShareRecord from "./ShareRecord.svelte";

  interface Props {
    replay: Replay;
    /** The frame to begin at. */
    first: number;
    game: LoadedGame;
    review?: string;
  }
  let { replay, first, game, review }: Props = $props();

  const FRAME_MS = 1000;
  /** Back retraces no more steps than this, so that it does leave a long game. */
  const STEPS_KEPT = 10;
  let at = $state(untrack(() => first));
  let sharing = $state(false);
  let running = $state(false);
  /** The frames that the viewer has left. A whole run or a whole drag is one step. */
  let left = $state.raw<number[]>([]);
  let dragging = false;

  const say = $derived(game.text.translator(replay.seats));
  const last = $derived(replay.frames.length - 1);
  const frame = $derived(replay.frames[at]);
  const log = $derived(replay.frames.slice(0, at + 1).flatMap((each) => each.events));

  /** A record that is too long for an address cannot be played on. */
  const packed = $derived(replay.record && pack(replay.record).catch(() => null));

  function share() {
    [sharing, running] = [true, false];
  }

  function remember() {
    left = [...left, at].slice(-STEPS_KEPT);
  }

  function go(to: number) {
    if (to < 0 || to > last) return;
    remember();
    at = to;
  }

  function drag(to: number) {
    if (!dragging) remember();
    [at, dragging] = [to, true];
  }

  function runOrPause() {
    if (!running) remember();
    running = !running;
  }

  function back() {
    [at, left, running] = [left.at(-1)!, left.slice(0, -1), false];
  }

  $effect(() => {
    if (at === last) running = false;
    if (!running) return;
    const timer = setTimeout(() => (at = Math.min(last, at + 1)), FRAME_MS);
    return () => clearTimeout(timer);
  });

  function onkeydown(event: KeyboardEvent) {
    if (sharing || event.target instanceof HTMLInputElement || event.altKey || event.metaKey)
      return;
    if (event.key === "ArrowRight") go(at + 1);
    if (event.key === "ArrowLeft") go(at - 1);
  }
</script>

<svelte:window {onkeydown} />
{#each { length: left.length }}<OnBack onback={back} />{/each}

{#snippet jump(name: string, to: number, outline: string)}
  <button
    class="button quiet"
    data-repeats
    aria-label={say(name)}
    disabled={to < 0 || to > last || to === at}
    onclick={() => go(to)}
  >
    <svg viewBox="0 0 20 20" width="20" height="20" aria-hidden="true"><path d={outline} /></svg>
  </button>
{/snippet}

<GameScreen
  {game}
  {say}
  {frame}
  {log}
  seating={replay}
  viewer={replay.record && frame.actor >= 0 ? frame.actor : null}
  latest={frame.events}
  turn={null}
>
  {#snippet tools()}
    {#if replay.record}<button class="button quiet" onclick={share}>{say("share")}</button>{/if}
    {#if review}<a class="button quiet" href={review}>{say("review")}</a>{/if}
  {/snippet}
  {#snippet controls()}
    {#if replay.unseen_at !== null}
      <p class="trouble">{say("record-stops-at", { line: String(replay.unseen_at) })}</p>
    {:else if !replay.record}
      <p class="soft">{say("record-hides-cards")}</p>
    {/if}
    <div class="row">
      {#if last > 0}
        {@render jump("to-start", 0, "M5 4v12M15 4l-6 6 6 6")}
        {@render jump("step-back", at - 1, "M13 4l-6 6 6 6")}
        <button class="button" disabled={at === last} onclick={runOrPause}>
          {say(running ? "pause" : "run")}
        </button>
        {@render jump("step-on", at + 1, "M7 4l6 6-6 6")}
        {@render jump("to-end", last, "M15 4v12M5 4l6 6-6 6")}
        <label>
          <input
            type="range"
            min="0"
            max={last}
            bind:value={() => at, drag}
            onchange={() => (dragging = false)}
            aria-label={say("move-number")}
          />
          <span class="soft">{at} / {last}</span>
        </label>
      {/if}
      {#await packed then record}
        {#if record && !frame.over}
          <a class="button" href="#/new/{replay.game}/{record}/{frame.at}">{say("play-on")}</a>
        {/if}
      {/await}
    </div>
  {/snippet}
</GameScreen>

{#if sharing && replay.record}
  <Dialog title={say("share")} onclose={() => (sharing = false)}>
    <ShareRecord
      record={() => replay.record!}
      at={at < last ? frame.at : undefined}
      help={say("record-link.at-position")}
    />
  </Dialog>
{/if}

<style>
  .row {
    gap: 0 0.2rem;
    justify-content: center;
  }
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  label {
    display: flex;
    flex: 1 1 16rem;
    gap: 0.6rem;
    align-items: center;
    white-space: nowrap;
  }
  input {
    flex: 1;
    min-height: var(--tap);
  }
</style>
