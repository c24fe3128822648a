<!-- A number between a minus and a plus button. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { say } from "../i18n/messages.svelte";

  interface Props {
    label: string;
    canLower: boolean;
    canRaise: boolean;
    onstep(by: number): void;
    children: Snippet;
  }
  let { label, canLower, canRaise, onstep, children }: Props = $props();
</script>

<span role="group" aria-label={label}>
  <button
    class="button"
    data-repeats
    aria-label={say("less")}
    disabled={!canLower}
    onclick={() => onstep(-1)}
  >
    −
  </button>
  <output>{@render children()}</output>
  <button
    class="button"
    data-repeats
    aria-label={say("raise")}
    disabled={!canRaise}
    onclick={() => onstep(1)}
  >
    +
  </button>
</span>

<style>
  span {
    display: inline-flex;
    gap: 0.3rem;
    align-items: center;
  }
  button {
    padding: 0;
    font-size: 1.3rem;
  }
  output {
    min-width: 2.6rem;
    font-size: 1.25rem;
    font-weight: 700;
    text-align: center;
  }
</style>
