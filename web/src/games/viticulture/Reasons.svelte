<!-- Why something cannot be chosen. -->
<script lang="ts">
  import type { GameEvent } from "../../shell/types";
  import type { Words } from "../../shell/words.svelte";

  let { reasons, say }: { reasons: GameEvent[]; say: Words } = $props();
</script>

{#each new Set(reasons.map(({ key, values }) => say(key, values))) as reason (reason)}
  <span class="reason">✕ {reason}</span>
{/each}

<style>
  span {
    display: block;
    color: #9a2a16;
    font-size: 0.8rem;
    font-weight: 600;
  }
</style>
