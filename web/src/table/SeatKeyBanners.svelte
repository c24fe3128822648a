<!-- Banners about this browser's keys: to keep one, to drop a friend's, or that it has none. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { backend } from "../api";
  import type { ServerInfo } from "../api/generated/payloads";
  import type { Translate } from "../i18n/messages.svelte";
  import { knownTable, markKnownTable } from "../storage/knownTables";
  import Dialog from "../ui/Dialog.svelte";
  import ShareLink from "../ui/ShareLink.svelte";
  import Banner from "./Banner.svelte";
  import { privateLink } from "./links";
  import type { TableSession } from "./session.svelte";
  import { dropSeats } from "./tokens";

  let { session, server, say }: { session: TableSession; server: ServerInfo; say: Translate } =
    $props();

  const { id, credentials, updates, token } = untrack(() => session);
  const { over, seats } = $derived(updates.now);
  const inviting = $derived(!!credentials.host && seats.some((seat) => seat.free));

  let gained = $state(credentials.gained);
  let offering = $state(!!token && !!knownTable(id).offerLink);
  let watching = $state(backend.hosted && !token);
  let dialog = $state<"link" | "way-back" | null>(null);

  function stopOffering() {
    offering = false;
    markKnownTable(id, { offerLink: false });
  }

  function drop() {
    dropSeats(id, gained);
    updates.refused = true; // The page checks its tokens again.
  }
</script>

{#if watching && (credentials.lost || (!over && seats.some((seat) => seat.owned)))}
  <Banner
    words={say(credentials.lost ? "key-lost" : "only-watching")}
    remedy={say("only-watching.help")}
    onclick={() => (dialog = "way-back")}
    ondismiss={() => (watching = false)}
  />
{:else if gained.length}
  <Banner
    words={say("seat-gained", { seat: gained })}
    remedy={say("seat-gained.drop")}
    onclick={drop}
    ondismiss={() => (gained = [])}
  />
{:else if offering && !over && !inviting}
  <Banner
    words={say("keep-link")}
    remedy={say("keep-link.show")}
    onclick={() => ((dialog = "link"), stopOffering())}
    ondismiss={stopOffering}
  />
{/if}

{#if dialog === "link"}
  <Dialog title={say("keep-link.title")} onclose={() => (dialog = null)}>
    <p>{say("keep-link.why")}</p>
    <ShareLink
      link={privateLink(server, id, credentials)}
      label={say("private-link")}
      help={say("keep-link.care")}
    />
  </Dialog>
{:else if dialog === "way-back"}
  <Dialog title={say("way-back")} onclose={() => (dialog = null)}>
    <p>{say("way-back.why")}</p>
    <ol>
      {#each ["link", "browser", "host"] as way (way)}<li>{say(`way-back.${way}`)}</li>{/each}
    </ol>
    <p class="soft">{say("way-back.as-host")}</p>
  </Dialog>
{/if}

<style>
  ol {
    display: grid;
    gap: 0.5rem;
    padding-left: 1.4rem;
    list-style: decimal;
  }
</style>
