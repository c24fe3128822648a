<!-- Where the sources differ on some rules, and optionally what in them is our reconstruction. -->
<script lang="ts">
  import type { Options } from "../api/generated/payloads";
  import type { Guide } from "./guide";

  interface Props {
    guide: Guide;
    rules: string[];
    options: Options;
    kinds?: string[];
  }
  let { guide, rules, options, kinds = ["differs"] }: Props = $props();

  const say = $derived(guide.text.translator());
</script>

{#each kinds as kind (kind)}
  {#each rules.filter((rule) => guide.text.has(`${kind}-${rule}`)) as rule (rule)}
    {const note = $derived(say(`${kind}-${rule}`, options))}
    {#if note}<p class="note {kind}"><b>{say(`mark-${kind}`)}</b> {note}</p>{/if}
  {/each}
{/each}

<style>
  .note {
    padding: 0.1em 0 0.1em 0.6em;
    border-left: 3px solid var(--gold);
    color: var(--soft);
    font-size: 0.85em;
  }
  .reconstructed {
    border-left-style: dotted;
  }
  b {
    margin-right: 0.3em;
    color: var(--ink);
  }
</style>
