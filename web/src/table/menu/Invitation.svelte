<!-- The one link with which friends take the free seats. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { backend } from "../../api";
  import { errorMessage } from "../../api/errors";
  import type { ServerInfo } from "../../api/generated/payloads";
  import { recoverWhenReconnected } from "../../api/reconnection.svelte";
  import { say } from "../../i18n/messages.svelte";
  import { knownTable, updateKnownTable } from "../../storage/knownTables";
  import LoopbackWarning from "../../ui/LoopbackWarning.svelte";
  import ShareLink from "../../ui/ShareLink.svelte";
  import { INVITATION, linkTo, onLoopback } from "../links";

  let { id, host, server }: { id: string; host: string | null; server: ServerInfo } = $props();

  /** The server keeps only its hash, so a browser that never had it can only make a new one. */
  let invitation = $state(untrack(() => knownTable(id).invitation));
  let failure = $state("");

  recoverWhenReconnected(
    () => failure,
    () => (failure = ""),
  );

  async function renew() {
    try {
      ({ invitation } = await backend.renewInvitation(id, host));
      updateKnownTable(id, { invitation });
      failure = "";
    } catch (error) {
      failure = errorMessage(error);
    }
  }
</script>

{#if invitation}
  <ShareLink
    link={linkTo(server, id, INVITATION, invitation)}
    label={say("invitation")}
    help={say("invitation-help")}
  />
{/if}
{#if onLoopback() && !server.address}<LoopbackWarning />{/if}
{#if host}
  <p class="soft"><button class="link" onclick={renew}>{say("invitation-renew")}</button></p>
{/if}
{#if failure}<p class="trouble" role="alert">{failure}</p>{/if}
