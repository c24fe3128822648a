<!-- The moves as text buttons, for whoever cannot use the board. -->
<script lang="ts">
  import { say } from "../i18n/messages.svelte";
  import type { Turn } from "./types";

  let { turn, describe }: { turn: Turn | null; describe(move: string): string } = $props();

  let open = $state(false);
</script>

<details class="panel" bind:open>
  <summary>{say("move-list")}</summary>
  {#if open}
    <div class="row">
      {#each turn?.moves ?? [] as move (move)}
        <button
          class={["button", { primary: turn?.selected === move }]}
          data-move={move}
          aria-pressed={turn?.selected === move}
          onclick={() => turn?.pick(move)}
        >
          {describe(move)}
        </button>
      {:else}
        <span class="soft">{say("no-moves")}</span>
      {/each}
    </div>
  {/if}
</details>

<style>
  summary {
    margin-block: -0.75rem;
    padding-block: 0.75rem;
  }
  .row {
    margin-top: 0.6rem;
  }
</style>
