<!-- A line of the log, with the mark of the seat that it is about. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import SeatMark from "./SeatMark.svelte";

  let { seat, children }: { seat?: number; children: Snippet } = $props();
</script>

<span class="line">
  <span class="mark">
    {#if seat !== undefined}<SeatMark {seat} />{/if}
  </span>
  <span>{@render children()}</span>
</span>

<style>
  .line {
    display: flex;
    gap: 0.4rem;
    overflow-wrap: anywhere;
  }
  .mark {
    flex: none;
    width: 1.3rem;
  }
</style>
