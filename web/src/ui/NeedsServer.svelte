<!-- On the static site, in place of a feature that only a server can give. -->
<script lang="ts">
  import { say } from "../i18n/messages.svelte";

  let { feature }: { feature: "friends" | "devices" | "notices" } = $props();
</script>

<p class="soft" data-needs-server={feature}>
  {say(`needs-server.${feature}`)}
  <a href="manual/host/hosting.html" target="_blank">{say("hosting-guide")}</a>
</p>
