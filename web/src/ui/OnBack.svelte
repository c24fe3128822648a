<!-- While this is on the page, the browser's Back calls `onback` and does not leave. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { onBack } from "./back";

  let { onback }: { onback(): void } = $props();

  onMount(() => onBack(() => onback()));
</script>
