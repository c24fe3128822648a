<!-- On a phone the road shows one leg at a time. These buttons choose which. -->
<script lang="ts">
  import type { Translate } from "../../../i18n/messages.svelte";

  interface Props {
    legs: number;
    shown: number;
    inPlay: number;
    /** 1 on the way to Edo, and -1 on the return trip. */
    heading: number;
    say: Translate;
    onpick(leg: number): void;
  }
  let { legs, shown, inPlay, heading, say, onpick }: Props = $props();
</script>

<div role="group" aria-label={say("legs")}>
  <b>{say("kyoto")}</b>
  {#each { length: legs }, leg}
    <button aria-pressed={leg === shown} aria-current={leg === inPlay} onclick={() => onpick(leg)}>
      {#if leg === inPlay}<span aria-hidden="true">●</span>{/if}
      {say("leg", { number: heading > 0 ? leg + 1 : legs - leg })}
    </button>
  {/each}
  <b>{say("edo")}</b>
</div>

<style>
  div {
    display: flex;
    gap: 0.2rem;
    align-items: center;
    margin-bottom: 0.2rem;
    font-size: 0.8rem;
    white-space: nowrap;
  }
  b {
    padding: 0 0.2rem;
    font-family: var(--serif);
  }
  button {
    flex: 1;
    min-height: var(--tap);
    border-radius: 8px;
    background: var(--tokaido-leg-tab);
  }
  [aria-pressed="true"] {
    background: var(--blue);
    color: #fff;
  }
</style>
