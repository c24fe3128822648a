<!-- One QR code that gives everyone at a real table this game's aid and reference. -->
<script lang="ts">
  import { backend } from "../api";
  import { errorMessage } from "../api/errors";
  import { say } from "../i18n/messages.svelte";
  import { onLoopback, pageLink } from "../table/links";
  import Dialog from "../ui/Dialog.svelte";
  import LoopbackWarning from "../ui/LoopbackWarning.svelte";
  import ShareLink from "../ui/ShareLink.svelte";
  import type { Course } from "./course.svelte";

  let { course }: { course: Course } = $props();

  let open = $state(false);
</script>

<button class="button" onclick={() => (open = true)}>{say("handout")}</button>
{#if open}
  <Dialog title={say("handout")} onclose={() => (open = false)}>
    {#await backend.serverInfo() then server}
      <ShareLink
        link={pageLink(server, "aid", course.info.id, course.code)}
        label={say("handout.label")}
        help={say("handout.help")}
      />
      {#if backend.hosted && onLoopback() && !server.address}<LoopbackWarning />{/if}
    {:catch error}
      <p class="trouble" role="alert">{errorMessage(error)}</p>
    {/await}
  </Dialog>
{/if}
