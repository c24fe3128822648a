<!-- Why something cannot be chosen. -->
<script lang="ts">
  import type { GameEvent } from "../../../api/generated/payloads";
  import type { Translate } from "../../../i18n/messages.svelte";

  let { reasons, say }: { reasons: GameEvent[]; say: Translate } = $props();
</script>

{#each new Set(reasons.map(({ key, values }) => say(key, values))) as reason (reason)}
  <span class="reason">✕ {reason}</span>
{/each}

<style>
  span {
    display: block;
    color: var(--viti-refusal-text);
    font-size: 0.8rem;
    font-weight: 600;
  }
</style>
