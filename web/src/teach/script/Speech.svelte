<!-- The words of a passage that are said aloud, and the explainer's note on it. -->
<script lang="ts">
  import { say } from "../../i18n/messages.svelte";
  import type { WordedPassage } from "./outline";
  import Words from "./Words.svelte";

  let { passage }: { passage: WordedPassage } = $props();
</script>

{#each passage.text.split(/\n\s*\n/) as text, number (number)}
  <p class={["said", { own: passage.houseRule }]}><Words {text} /></p>
{/each}
{#if passage.note}
  <p class="note own"><b>{say("script-note")}</b> <Words text={passage.note} /></p>
{/if}

<style>
  p {
    margin-top: 0.4em;
  }
  .own {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  .note {
    padding: 0.25em 0.6em;
    border-left: 3px solid var(--gold);
    background: #fff6d6;
    font-size: 0.82em;
    line-height: 1.5;
  }
  b {
    margin-right: 0.3em;
  }
</style>
