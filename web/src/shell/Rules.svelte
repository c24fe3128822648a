<!-- A game's rules in brief: its `heading-…` and `rule-…` messages, in the order of their file. -->
<script lang="ts">
  import Dialog from "./Dialog.svelte";
  import type { Options } from "./types";
  import type { Words } from "./words.svelte";

  interface Props {
    keys: string[];
    options: Options;
    say: Words;
    rule: string | null;
  }
  let { keys, options, say, rule = $bindable() }: Props = $props();

  function bringIntoView(element: HTMLElement) {
    requestAnimationFrame(() => element.scrollIntoView({ block: "center" }));
  }
</script>

<Dialog title={say("rules-of", { title: say("title") })} onclose={() => (rule = null)}>
  {#each keys as key (key)}
    {#if key.startsWith("heading-")}
      <h3>{say(key)}</h3>
    {:else if key.startsWith("rule-")}
      {const cited = $derived(key === `rule-${rule}`)}
      <p class={{ cited }} {@attach cited && bringIntoView}>
        {say(key, options)} <span class="soft">{key.replace("rule-", "")}</span>
      </p>
    {/if}
  {/each}
</Dialog>

<style>
  h3 {
    margin-top: 0.5rem;
    color: var(--red);
    font: 700 1.15rem var(--serif);
  }
  .cited {
    margin: 0 -0.6rem;
    padding: 0.5rem 0.6rem;
    border-radius: 8px;
    background: #ffedb3;
  }
  span {
    white-space: nowrap;
  }
</style>
