<!-- Chooses the page from what follows the # in the address, which the server never sees. -->
<script lang="ts">
  import { SiteStatus } from "#site";
  import { backend } from "../api";
  import { errorMessage } from "../api/errors";
  import HomePage from "../lobby/HomePage.svelte";
  import JoinPage from "../lobby/JoinPage.svelte";
  import NewTablePage from "../lobby/NewTablePage.svelte";
  import { settings } from "../storage/settings.svelte";
  import { INVITATION } from "../table/links";
  import { SHARED } from "../table/replay/recordLinks";
  import ReplayPage from "../table/replay/ReplayPage.svelte";
  import TablePage from "../table/TablePage.svelte";
  import ErrorPage from "../ui/ErrorPage.svelte";

  const TEACHING_PAGES = [
    "learn",
    "lesson",
    "present",
    "script",
    "quiz",
    "aid",
    "review",
    "practice",
    "score",
    "board",
  ];

  /** The pages that need the rules' code soon. Those for reading let the page come first. */
  const PLAYING_PAGES = ["new", "lesson", "table", SHARED, "replay", "review", "practice"];

  let address = $state(location.hash);
  const [page, id, keys, moves] = $derived(address.split("/").slice(1));

  const [firstKey, invitation = ""] = $derived((keys ?? "").split(".").filter(Boolean));

  /** A lesson stays on the screen as its address goes from step to step. */
  const shown = $derived(page === "lesson" ? address.split("/", 4).join("/") : address);

  $effect(() => {
    if (PLAYING_PAGES.includes(page))
      backend.prepare(["new", "lesson"].includes(page) ? id : undefined);
  });

  $effect(() => {
    document.documentElement.lang = settings.language;
  });

  function onhashchange() {
    address = location.hash;
    scrollTo(0, 0);
  }
</script>

<svelte:window {onhashchange} />

{#if SiteStatus}<SiteStatus />{/if}

{#key shown}
  {#if page === "new" && id}
    <NewTablePage gameId={id} packed={keys} {moves} />
  {:else if page === "table" && id && firstKey === INVITATION}
    <JoinPage {id} {invitation} />
  {:else if page === "table" && id}
    <TablePage {id} {keys} />
  {:else if page === "replay"}
    <ReplayPage table={id} />
  {:else if page === SHARED}
    <ReplayPage packed={id ?? ""} moves={keys} />
  {:else if page === "rules"}
    {#await import("../teach/ReferenceLoader.svelte") then { default: ReferenceLoader }}
      <ReferenceLoader path={shown.split("/").slice(1)} />
    {:catch error}
      <ErrorPage message={errorMessage(error)} />
    {/await}
  {:else if TEACHING_PAGES.includes(page)}
    {#await import("../teach/TeachingRouter.svelte") then { default: TeachingRouter }}
      <TeachingRouter path={shown.split("/").slice(1)} />
    {:catch error}
      <ErrorPage message={errorMessage(error)} />
    {/await}
  {:else}
    <HomePage />
  {/if}
{/key}
