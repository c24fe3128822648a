<!-- The links that take this table to another device. -->
<script lang="ts">
  import type { ServerInfo } from "../../api/generated/payloads";
  import { say } from "../../i18n/messages.svelte";
  import ShareLink from "../../ui/ShareLink.svelte";
  import { linkTo, privateLink, SCREEN } from "../links";
  import type { TableSession } from "../session.svelte";

  let { session, server }: { session: TableSession; server: ServerInfo } = $props();

  /** Hidden at first, since a neighbour could scan it. */
  let shown = $state(false);
</script>

{#if shown}
  <ShareLink
    link={privateLink(server, session.id, session.credentials)}
    label={say("private-link")}
    help={say("private-link-help")}
  />
{:else if session.token}
  <button class="button" onclick={() => (shown = true)}>{say("private-link-show")}</button>
{/if}
<ShareLink
  link={linkTo(server, session.id, SCREEN)}
  label={say("screen-link")}
  help={say("screen-link-help")}
/>
<p><a class="button" href="#/table/{session.id}/{SCREEN}">{say("screen-here")}</a></p>
