<!-- One event of the log. -->
<script lang="ts">
  import type { View } from "../../../api/generated/age-of-steam";
  import type { EventLineProps } from "../../../board-kit/types";
  import SeatLine from "../../../ui/SeatLine.svelte";
  import { describeEvent } from "./moves";

  let { event, view, say }: EventLineProps<View> = $props();

  const { seat } = $derived(event.values);
</script>

<SeatLine seat={typeof seat === "number" ? seat : undefined}>
  <span class={event.key}>{describeEvent(event, view, say)}</span>
</SeatLine>

<style>
  .round,
  .bankrupt,
  .war,
  .port-closed {
    font-weight: 700;
  }
</style>
