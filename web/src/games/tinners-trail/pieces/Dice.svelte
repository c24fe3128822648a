<!-- The white, orange and blue dice, each followed by what is added to it. -->
<script lang="ts">
  import { signed } from "../../../i18n/format";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { KINDS } from "../view";

  let {
    dice,
    changes = [],
    say,
  }: { dice: number[]; changes?: number[]; say: Translate } = $props();
</script>

<span class="dice" data-about="dice">
  {#each dice as face, kind (kind)}
    <b class={KINDS[kind]} role="img" aria-label="{say(`ore-${KINDS[kind]}`)} {face}">{face}</b>
    {#if changes[kind]}<span>{signed(changes[kind])}</span>{/if}
  {/each}
</span>

<style>
  .dice {
    display: inline-flex;
    gap: 3px;
    align-items: center;
    white-space: nowrap;
  }
  b {
    width: 1.35em;
    border: 1px solid var(--ink);
    border-radius: 0.35em;
    background: var(--tinners-tin);
    box-shadow: 1px 2px 0 var(--tinners-die-shadow);
    color: var(--ink);
    line-height: 1.05;
    text-align: center;
  }
  .copper {
    background: var(--tinners-copper);
  }
  .water {
    background: var(--tinners-water);
    color: #fff;
  }
  span span {
    font-size: 0.85em;
  }
</style>
