<!-- What is on the place that the player last tapped just to look at it. -->
<script lang="ts">
  import type { Translate } from "../../../i18n/messages.svelte";
  import { hexContents, specialContents } from "../describe/places";
  import type { BoardSelection } from "../gestures/selection.svelte";

  let { selection, say }: { selection: BoardSelection; say: Translate } = $props();

  const { view, turn, inspected } = $derived(selection);
</script>

{#if inspected && inspected in view.map.terrain}
  <p class="inspection">
    {hexContents(view, inspected, say)}
    {#if turn && view.step === "build" && !turn.refusal && !selection.focus.urbanizing}
      <button class="link" onclick={() => selection.askWhyNot(`build ${inspected}`)}>
        {say("why-not-build")}
      </button>
    {/if}
  </p>
{:else if inspected}
  <p class="inspection">{specialContents(view, inspected, say)}</p>
{/if}

<style>
  p {
    font-size: 0.85rem;
    font-weight: 600;
    line-height: 1.3;
  }
  p::first-letter {
    text-transform: uppercase;
  }
</style>
