<!-- One action, with its spaces and the workers on them. -->
<script lang="ts">
  import type { Words } from "../../shell/words.svelte";
  import { ACTION_RULES } from "./about";
  import { art } from "./art";
  import Meeple from "./Meeple.svelte";
  import { spotOf, usualMove } from "./placing";
  import type { Move, View } from "./view";

  interface Props {
    action: string;
    view: View;
    /** Null unless a worker is to be placed. */
    turn: Move | null;
    /** Whose yoke and workers these are. */
    seat: number;
    say: Words;
  }
  let { action, view, turn, seat, say }: Props = $props();

  const SPACE_TOPICS: Record<string, string> = { middle: "bonus", beside: "grande" };
  const main = $derived(action !== "lira" && action !== "yoke");
  const here = $derived(
    view.workers.filter(
      (each) => each.action === action && (action !== "yoke" || each.seat === seat),
    ),
  );
</script>

{#snippet space(name: string)}
  {const spot = $derived([view.step, action, ...(main ? [name] : [])].join(" "))}
  {const move = $derived(turn && usualMove(spot, view, turn, view.players[seat].idle))}
  {const open = $derived(move !== null && turn?.moves.includes(move))}
  {const selected = $derived(spotOf(turn?.selected ?? "") === spot)}
  {const workers = $derived(here.filter((each) => each.space === name))}
  {#if name !== "beside" || open || workers.length}
    <button
      class={["space", name, { open, selected }]}
      data-spot="{action} {name}"
      data-about="{ACTION_RULES[action][0]} {main ? (SPACE_TOPICS[name] ?? 'VT-33') : ''}"
      disabled={!turn}
      aria-pressed={selected}
      aria-label={[
        main ? say("space-of", { action, space: name }) : say(`action-${action}`),
        ...(name === "middle" ? [say("bonus-is", { bonus: action })] : []),
        ...workers.map(({ seat }) => (seat === null ? say("automa") : say("name", { seat }))),
      ].join(say("separator"))}
      onclick={() => (selected ? turn?.confirm() : turn?.select(move))}
    >
      {#each workers as worker, number (number)}
        <Meeple seat={worker.seat} grande={worker.grande} />
      {:else}
        {#if name === "middle"}{say(`bonus-${action}`)}{/if}
        {#if name === "beside"}{say("use-grande")}{/if}
      {/each}
    </button>
  {/if}
{/snippet}

<div class={["action", { main }]} data-action={action} data-about={ACTION_RULES[action].join(" ")}>
  <img src={art(action)} alt="" />
  <b>{say(`action-${action}`)}</b>
  <span class="does">{say(`does-${action}`)}</span>
  <div class="spaces">
    {#each ["left", "middle", "right"].slice(0, main ? view.open_spaces : 1) as name (name)}
      {@render space(name)}
    {/each}
    {#if main}{@render space("beside")}{/if}
    {#if main && view.solo}<span class="token">{say("bonus-is", { bonus: action })}</span>{/if}
  </div>
</div>

<style>
  .action {
    position: relative;
    display: grid;
    grid-template: "art name spaces" "art does spaces" / auto minmax(min-content, auto) minmax(
        2.75rem,
        auto
      );
    gap: 0 0.45rem;
    align-items: center;
    padding: 0.3rem;
    border-radius: 10px;
    background: #fffdf6e8;
    line-height: 1.15;
  }
  .main {
    grid-template: "art name" 2.1rem "does does" 1fr "spaces spaces" auto / auto minmax(0, 1fr);
    gap: 0.1rem 0.25rem;
  }
  img {
    grid-area: art;
    width: 2.1rem;
  }
  b {
    grid-area: name;
    font-size: 0.84rem;
    word-break: keep-all;
    overflow-wrap: anywhere;
  }
  .does,
  .token {
    color: #4c515c;
    font-size: 0.72rem;
  }
  .token {
    word-break: keep-all;
  }
  .does {
    grid-area: does;
  }
  .main .does {
    text-align: center;
  }
  .spaces {
    display: flex;
    grid-area: spaces;
    gap: 0.3rem;
    align-items: center;
    justify-content: center;
    margin-top: 0.15rem;
  }
  .space {
    display: flex;
    flex: 0 1 2.75rem;
    align-items: center;
    justify-content: center;
    min-width: 0;
    height: 2.75rem;
    border: 1.5px solid #b3a88f;
    border-radius: 1.4rem;
    background: #efeadd;
    color: #5c5748;
    font-size: 0.68rem;
    font-weight: 700;
    line-height: 1;
    word-break: keep-all;
    opacity: 1;
  }
  .action:not(.main) .space {
    flex: 0 1 auto;
    flex-wrap: wrap;
    min-width: 2.75rem;
    height: auto;
    min-height: 2.75rem;
    --meeple: 1.4rem;
  }
  .space:has(~ .token) {
    flex: none;
  }
  .middle {
    border-style: double;
    border-width: 4px;
  }
  .beside {
    position: absolute;
    z-index: 1;
    top: -0.25rem;
    left: -0.45rem;
    width: 2.75rem;
    border-style: dashed;
    background: #fff;
    --meeple: 1.5rem;
  }
  .beside > :global(svg + svg) {
    margin-left: -1.05rem;
  }
  .space.open {
    border-color: var(--deck, var(--earth));
    background: #ffe48a;
    color: var(--ink);
  }
</style>
