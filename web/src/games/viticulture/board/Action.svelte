<!-- One action and its spaces. A tap beside them, and Tab, mean the best space that is open. With none open, that tap shows the action's rule. -->
<script lang="ts" module>
  import { MediaQuery } from "svelte/reactivity";

  const narrow = new MediaQuery("max-width: 899px");
</script>

<script lang="ts">
  import type { View } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { ACTION_RULES } from "../describe/referenceTopics";
  import { hasSpaces, spotOf, tapSpace, usualMove } from "../gestures/placing";
  import { art } from "../pieces/art";
  import type { PlayerTurn } from "../view";
  import Space from "./Space.svelte";

  interface Props {
    action: string;
    view: View;
    /** Null unless a worker is to be placed. */
    turn: PlayerTurn | null;
    /** Whose yoke and workers these are. */
    seat: number;
    say: Translate;
    showRule?(rule: string): void;
  }
  let { action, view, turn, seat, say, showRule }: Props = $props();

  const main = $derived(hasSpaces(action));
  const openSpaces = $derived(view.open_spaces);
  const names = $derived(["left", "middle", "right"].slice(0, main ? openSpaces : 1));
  // Most moves leave the workers as they were, and then no space is drawn again.
  const workers = $derived(view.workers);
  const here = $derived(
    workers.filter((each) => each.action === action && (action !== "yoke" || each.seat === seat)),
  );

  const spotAt = (space: string) => [view.step, action, ...(main ? [space] : [])].join(" ");
  const moveAt = (space: string) => usualMove(spotAt(space), view, turn!, view.players[seat].idle);
  const isOpen = (space: string) => turn !== null && turn.moves.includes(moveAt(space));
  const isSelected = (space: string) => spotOf(turn?.selected ?? "") === spotAt(space);

  const byWorth = $derived(main ? ["middle", "left", "right", "beside"] : ["left"]);
  const best = $derived(byWorth.find(isSelected) ?? byWorth.find(isOpen));
  const overflow = $derived(
    main && (isOpen("beside") || here.some(({ space }) => space === "beside")),
  );
  /** Where there is no room for one more space, a grande stands on the picture. */
  const crowded = $derived(overflow && names.length >= (narrow.current ? 2 : 3));

  function tap(space: string) {
    if (turn) tapSpace(spotAt(space), view, turn, view.players[seat].idle);
  }

  function tapAround({ target }: MouseEvent) {
    if ((target as Element).closest("button")) return;
    if (best) tap(best);
    else showRule?.(ACTION_RULES[action][0]);
  }
</script>

{#snippet place(space: string)}
  <Space
    {action}
    {space}
    {say}
    workers={here.filter((each) => each.space === space)}
    open={isOpen(space)}
    selected={isSelected(space)}
    stop={space === best}
    ontap={turn ? () => tap(space) : undefined}
  />
{/snippet}

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (it only widens its buttons) -->
<div
  class={["action", { main, live: best || showRule }]}
  data-action={action}
  data-about={ACTION_RULES[action].join(" ")}
  onclick={tapAround}
>
  <span class="sign">
    <span class={["picture", { crowded }]}>
      {#if crowded}{@render place("beside")}{:else}<img src={art(action)} alt="" />{/if}
    </span>
    <b>{say(`action-${action}`)}</b>
  </span>
  <span class="does">
    {say(`does-${action}`)}
    {#if main && view.solo}<span class="bonus">{say("bonus-is", { bonus: action })}</span>{/if}
  </span>
  <div class="spaces">
    {#each names as name (name)}{@render place(name)}{/each}
    {#if overflow && !crowded}{@render place("beside")}{/if}
  </div>
</div>

<style>
  .action {
    display: grid;
    grid-template: "art name spaces" "art does spaces" / auto auto minmax(var(--tap), auto);
    gap: 0 0.45rem;
    align-items: center;
    padding: 0.3rem 0.4rem;
    line-height: 1.15;
  }
  .main {
    grid-template: "sign" auto "does" 1fr "spaces" auto / minmax(0, 1fr);
    padding: 0.15rem 0;
  }
  .live {
    cursor: pointer;
  }
  .sign {
    display: contents;
  }
  .main .sign {
    display: flex;
    gap: 0.2rem;
    align-items: center;
    justify-content: center;
    padding: 0 0.25rem;
  }
  .picture {
    display: flex;
    flex: none;
    grid-area: art;
    width: 2.5rem;
    height: 2.5rem;
  }
  .picture.crowded {
    width: var(--tap);
    height: var(--tap);
  }
  b {
    grid-area: name;
    font: 700 0.92rem/1.1 var(--serif);
    word-break: keep-all;
    overflow-wrap: anywhere;
  }
  .does {
    grid-area: does;
    color: var(--viti-action-text);
    font-size: 0.72rem;
  }
  .main .does {
    padding: 0 0.1rem;
    text-align: center;
  }
  .bonus {
    display: block;
    color: var(--deck, var(--viti-earth));
    font-weight: 600;
  }
  .spaces {
    display: flex;
    grid-area: spaces;
    will-change: opacity; /* They light up at each turn, and the pictures are slow to draw again. */
    gap: 0.2rem;
    align-items: center;
    justify-content: center;
  }
  /* The lane that runs from one action to the next. */
  .main .spaces {
    height: 3.1rem;
    background: linear-gradient(
        var(--verge, var(--viti-summer-lane-edge)) 0 1.5px,
        var(--lane, var(--viti-summer-lane)) 0 calc(100% - 1.5px),
        var(--verge, var(--viti-summer-lane-edge)) 0
      )
      center / 100% 1.1rem no-repeat;
  }
  @media (max-width: 520px) {
    .picture {
      width: 2.3rem;
      height: 2.3rem;
    }
    b {
      font-size: 0.87rem;
    }
  }
</style>
