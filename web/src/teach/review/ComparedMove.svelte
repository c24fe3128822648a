<!--
  One of two moves that are set side by side. Only the bot's says how they differ and what holds
  for both, since the other's account would be the same in reverse.
-->
<script lang="ts">
  import type { Explained } from "../../api/generated/payloads";
  import type { Translate } from "../../i18n/messages.svelte";
  import MoveReasons from "../../table/hints/MoveReasons.svelte";
  import { sentences } from "../../table/hints/wording";

  /** `label` is the message that says whose move it is. */
  let { label, move, say }: { label: string; move: Explained; say: Translate } = $props();
</script>

{#if label === "was-better"}
  <MoveReasons of={move} {say} />
  <span class="soft context">{sentences(move.context, say)}</span>
{:else}
  <MoveReasons of={{ ...move, comparison: undefined }} {say} />
{/if}

<style>
  .context {
    display: block;
    line-height: 1.3;
  }
</style>
