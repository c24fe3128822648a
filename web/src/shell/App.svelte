<!-- Chooses the page from what follows the # in the address, which the server never sees. -->
<script lang="ts">
  import { TEACHING_PAGES } from "../teach/addresses";
  import Home from "./Home.svelte";
  import NewTable from "./NewTable.svelte";
  import ReplayPage from "./ReplayPage.svelte";
  import { settings } from "./settings.svelte";
  import TablePage from "./TablePage.svelte";

  let address = $state(location.hash);
  const [page, id, keys] = $derived(address.split("/").slice(1));

  $effect(() => {
    document.documentElement.lang = settings.language;
  });

  function onhashchange() {
    address = location.hash;
    scrollTo(0, 0);
  }
</script>

<svelte:window {onhashchange} />

{#key address}
  {#if page === "new" && id}
    <NewTable gameId={id} />
  {:else if page === "table" && id}
    <TablePage {id} {keys} />
  {:else if page === "replay"}
    <ReplayPage table={id} />
  {:else if TEACHING_PAGES.includes(page)}
    {#await import("../teach/Pages.svelte") then { default: Pages }}
      <Pages path={address.split("/").slice(1)} />
    {/await}
  {:else}
    <Home />
  {/if}
{/key}
