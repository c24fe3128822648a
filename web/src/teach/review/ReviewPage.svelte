<script lang="ts">
  import { errorMessage } from "../../api/errors";
  import { say } from "../../i18n/messages.svelte";
  import ErrorPage from "../../ui/ErrorPage.svelte";
  import TopBar from "../../ui/TopBar.svelte";
  import { loadReview } from "./review.svelte";
  import Review from "./Review.svelte";

  let { table, seat }: { table?: string; seat: number } = $props();
</script>

{#await loadReview(table, seat)}
  <TopBar />
  <main class="page"><p>{say("thinking")}</p></main>
{:then loaded}
  <Review {...loaded} {table} />
{:catch error}
  <ErrorPage message={errorMessage(error)} />
{/await}
