<script lang="ts">
  import { explain } from "../shell/api";
  import Failure from "../shell/Failure.svelte";
  import TopBar from "../shell/TopBar.svelte";
  import { say } from "../shell/words.svelte";
  import Review from "./Review.svelte";
  import { beginReview } from "./reviewing.svelte";

  let { table, seat }: { table?: string; seat: number } = $props();
</script>

{#await beginReview(table, seat)}
  <TopBar />
  <main class="page"><p>{say("thinking")}</p></main>
{:then begun}
  <Review {...begun} {table} />
{:catch error}
  <Failure message={explain(error)} />
{/await}
