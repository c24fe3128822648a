<!-- The links that take this table to another device. -->
<script lang="ts">
  import type { ServerInfo } from "../../api/generated/payloads";
  import { say } from "../../i18n/messages.svelte";
  import ShareLink from "../../ui/ShareLink.svelte";
  import { linkTo, SCREEN } from "../links";
  import type { TableSession } from "../session.svelte";

  let { session, server }: { session: TableSession; server: ServerInfo } = $props();

  const credentials = $derived([
    ...new Set([...session.tokens, session.credentials.host].flatMap((key) => key ?? [])),
  ]);
  /** Hidden at first, since a neighbour could scan it. */
  let shown = $state(false);
</script>

{#if shown}
  <ShareLink
    link={linkTo(server, session.id, ...credentials)}
    label={say("private-link")}
    help={say("private-link-help")}
  />
{:else if credentials.length}
  <button class="button" onclick={() => (shown = true)}>{say("private-link-show")}</button>
{/if}
<ShareLink
  link={linkTo(server, session.id, SCREEN)}
  label={say("screen-link")}
  help={say("screen-link-help")}
/>
<p><a href="#/table/{session.id}/{SCREEN}">{say("screen-here")}</a></p>
