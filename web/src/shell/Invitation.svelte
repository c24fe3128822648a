<!-- The one link with which friends take the free seats. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api, explain } from "./api";
  import { INVITATION, linkTo, onLoopback } from "./links";
  import OnlyHere from "./OnlyHere.svelte";
  import Share from "./Share.svelte";
  import { amendTable, knownTable } from "./storage";
  import type { ServerInfo } from "./types";
  import { say } from "./words.svelte";

  let { id, host, server }: { id: string; host: string | null; server: ServerInfo } = $props();

  /** The server keeps only its hash, so a browser that never had it can only make a new one. */
  let invitation = $state(untrack(() => knownTable(id).invitation));
  let trouble = $state("");

  async function renew() {
    try {
      ({ invitation } = await api<{ invitation: string }>(`tables/${id}/invitation`, host, {}));
      amendTable(id, { invitation });
      trouble = "";
    } catch (error) {
      trouble = explain(error);
    }
  }
</script>

{#if invitation}
  <Share
    link={linkTo(server, id, INVITATION, invitation)}
    label={say("invitation")}
    help={say("invitation-help")}
  />
{/if}
{#if onLoopback() && !server.address}<OnlyHere />{/if}
{#if host}
  <p class="soft"><button class="link" onclick={renew}>{say("invitation-renew")}</button></p>
{/if}
{#if trouble}<p class="trouble" role="alert">{trouble}</p>{/if}
