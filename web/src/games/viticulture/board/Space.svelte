<!-- One space of an action, with the workers on it. -->
<script lang="ts">
  import type { Worker } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { ACTION_RULES } from "../describe/referenceTopics";
  import { hasSpaces } from "../gestures/placing";
  import Meeple from "../pieces/Meeple.svelte";

  interface Props {
    action: string;
    space: string;
    workers: Worker[];
    open: boolean;
    selected: boolean;
    /** Whether Tab stops here. */
    stop: boolean;
    /** Absent unless a worker is to be placed. */
    ontap?(): void;
    say: Translate;
  }
  let { action, space, workers, open, selected, stop, ontap, say }: Props = $props();

  const TOPICS: Record<string, string> = { middle: "bonus", beside: "grande" };
  const main = $derived(hasSpaces(action));
  const packed = $derived(main && workers.length > 2);
  const name = $derived([
    main ? say("space-of", { action, space }) : say(`action-${action}`),
    ...(space === "middle" ? [say("bonus-is", { bonus: action })] : []),
    ...workers.map(({ seat }) => (seat === null ? say("automa") : say("name", { seat }))),
    ...(open ? [say("space-is-open")] : []),
  ]);
</script>

<button
  class={[space, { open, selected, roomy: !main, packed }]}
  data-spot="{action} {space}"
  data-about="{ACTION_RULES[action][0]} {main ? (TOPICS[space] ?? 'VT-33') : ''}"
  disabled={!ontap}
  tabindex={stop ? 0 : -1}
  aria-pressed={selected}
  onclick={ontap}
>
  <span class="unseen">{name.join(say("separator"))}</span>
  {#each workers as worker, number (number)}
    <Meeple seat={worker.seat} grande={worker.grande} plain={packed} />
  {:else}
    <span aria-hidden="true">
      {#if selected}
        <span class="tick">✓</span>
      {:else if space === "middle"}
        {say(`bonus-${action}`)}
      {:else if space === "beside"}
        {say("use-grande")}
      {/if}
    </span>
  {/each}
</button>

<style>
  button {
    position: relative;
    display: flex;
    flex: 0 1 var(--tap);
    align-items: center;
    justify-content: center;
    width: var(--tap);
    min-width: 0;
    aspect-ratio: 1;
    border: 1.5px solid var(--viti-space-border);
    border-radius: 1.4rem;
    background: var(--viti-space);
    box-shadow: inset 0 2px 3px var(--viti-space-shadow);
    color: var(--viti-space-text);
    font-size: 0.66rem;
    font-weight: 700;
    line-height: 1;
    word-break: keep-all;
    opacity: 1;
  }
  button > :global(svg) {
    margin: -0.5rem 0;
    animation: arrive 0.45s ease-out;
  }
  .roomy {
    flex: 0 1 auto;
    flex-wrap: wrap;
    width: auto;
    min-width: var(--tap);
    min-height: var(--tap);
    aspect-ratio: auto;
    padding: 0 0.25rem;
    --meeple: 1.4rem;
  }
  .roomy > :global(svg) {
    margin: 0;
  }
  .middle {
    border: 3px double var(--viti-space-border);
  }
  .beside {
    border-style: dashed;
    font-size: 0.62rem;
    letter-spacing: -0.03em;
    --meeple: 1.5rem;
  }
  .beside > :global(svg + svg) {
    margin-left: -0.95rem;
  }
  .packed {
    flex-wrap: wrap;
    align-content: center;
    --meeple: 0.85rem;
  }
  button.packed > :global(svg:nth-of-type(n)) {
    margin: 0 -0.18rem;
  }
  .tick {
    font-size: 1.3rem;
  }
  .open {
    border-color: var(--viti-earth);
    background: var(--viti-open-space);
    color: var(--ink);
  }
  @keyframes arrive {
    from {
      opacity: 0;
      transform: translateY(-1.4rem) scale(1.6);
    }
  }
</style>
