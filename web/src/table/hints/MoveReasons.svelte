<!-- A move by name, with the facts that speak for it. -->
<script lang="ts">
  import type { Explained } from "../../api/generated/payloads";
  import type { Translate } from "../../i18n/messages.svelte";

  let { of, say }: { of: Explained; say: Translate } = $props();

  const [name, ...facts] = $derived(
    of.reasons.map(({ key, values }) => say(`reason-${key}`, values)),
  );
</script>

<span class="reasons"><b>{name}</b> <span>{facts.join(say("between-sentences"))}</span></span>

<style>
  .reasons {
    display: grid;
    text-align: start;
  }
  span span {
    font-size: 0.88rem;
    line-height: 1.3;
  }
</style>
