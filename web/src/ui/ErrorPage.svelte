<!-- A page that could not be shown. If the signal was lost, it loads again when that returns. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { onceReconnected } from "../api/reconnection.svelte";
  import { say } from "../i18n/messages.svelte";
  import TopBar from "./TopBar.svelte";

  let { message }: { message: string } = $props();

  // Only a reload makes a browser fetch a script again that it has failed to fetch.
  onMount(() => onceReconnected(() => location.reload()));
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
