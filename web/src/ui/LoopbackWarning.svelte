<!-- The server listens on loopback alone, so a link to it is no use to a friend. -->
<script lang="ts">
  import { say } from "../i18n/messages.svelte";
</script>

<p class="trouble">{say("only-here")}<br /><code>insuto serve --host 0.0.0.0</code></p>
