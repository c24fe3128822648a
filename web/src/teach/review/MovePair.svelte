<!--
  Two moves above the board, with a button that shows each there. A phone has room for the reasons
  of only one at a time, but it always names both.
-->
<script lang="ts">
  import type { Explained } from "../../api/generated/payloads";
  import type { Translate } from "../../i18n/messages.svelte";
  import { sentences } from "../../table/hints/wording";
  import ComparedMove from "./ComparedMove.svelte";

  interface Props {
    /** Each `label` is the message that says whose move it is. */
    moves: { label: string; move: Explained }[];
    /** The move that is selected on the board. */
    selected: string | null;
    say: Translate;
    onchoose(move: Explained): void;
  }
  let { moves, selected, say, onchoose }: Props = $props();

  /** The label of the move whose reasons a phone shows. */
  let shown = $state("was-better");
</script>

<div class="compared">
  {#each moves as { label, move } (label)}
    <button
      class={{ shown: label === shown }}
      aria-pressed={selected === move.move}
      onclick={() => {
        shown = label;
        onchoose(move);
      }}
    >
      <span class="soft">{say(label)}</span>
      <b>{sentences(move.reasons.slice(0, 1), say)}</b>
    </button>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class={["why", "scrolling-text", { shown: label === shown }]} tabindex="0">
      <ComparedMove {label} {move} {say} />
    </div>
  {/each}
</div>

<style>
  .compared {
    display: grid;
    gap: 0.3rem;
  }
  button {
    display: grid;
    align-content: start;
    min-height: var(--tap);
    padding: 0.25rem 0.5rem;
    border: 1px solid var(--control-border);
    border-radius: 8px;
    background: #fff;
    line-height: 1.25;
    text-align: start;
  }
  [aria-pressed="true"] {
    border-color: var(--red);
    box-shadow: inset 0 0 0 1px var(--red);
  }
  /* The button names the move. */
  .why :global(.reasons > b) {
    display: none;
  }
  @media (max-width: 899px), (max-height: 500px) {
    .compared {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    button {
      grid-row: 1;
      font-size: 0.9rem;
    }
    button:not(.shown) {
      background: var(--paper);
    }
    .why {
      grid-column: 1 / -1;
      max-height: clamp(3.6rem, 100dvh - 36rem, 18dvh);
    }
    .why:not(.shown) {
      display: none;
    }
  }
</style>
