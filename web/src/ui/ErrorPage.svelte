<!-- A page that could not be shown. -->
<script lang="ts">
  import { say } from "../i18n/messages.svelte";
  import TopBar from "./TopBar.svelte";

  let { message }: { message: string } = $props();
</script>

<TopBar />
<main class="page">
  <h1>{say("cannot-show")}</h1>
  <p class="trouble" role="alert">{message}</p>
  <p class="row">
    <button class="button" onclick={() => location.reload()}>{say("try-again")}</button>
    <a class="button" href="#/">{say("home")}</a>
  </p>
</main>
