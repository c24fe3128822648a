<!-- Says why something could not be fetched. If the signal was the cause, its return calls `retry`. -->
<script lang="ts">
  import { errorMessage } from "../api/errors";
  import { onceReconnected } from "../api/reconnection.svelte";

  let { error, retry }: { error: unknown; retry(): void } = $props();
</script>

<p class="trouble" role="alert" {@attach () => onceReconnected(() => retry())}>
  {errorMessage(error)}
</p>
