<!-- One QR code that gives everyone at a real table this game's aid and reference. -->
<script lang="ts">
  import { backend } from "../api";
  import { say } from "../i18n/messages.svelte";
  import { onLoopback, pageLink } from "../table/links";
  import Dialog from "../ui/Dialog.svelte";
  import Failure from "../ui/Failure.svelte";
  import LoopbackWarning from "../ui/LoopbackWarning.svelte";
  import ShareLink from "../ui/ShareLink.svelte";
  import type { Course } from "./course.svelte";

  let { course }: { course: Course } = $props();

  let open = $state(false);
  let tries = $state(0);
</script>

<button class="button" onclick={() => (open = true)}>{say("handout")}</button>
{#if open}
  <Dialog title={say("handout")} onclose={() => (open = false)}>
    {#key tries}{#await backend.serverInfo() then server}
        <ShareLink
          link={pageLink(server, "aid", course.info.id, course.code)}
          label={say("handout.label")}
          help={say("handout.help")}
        />
        {#if backend.hosted && onLoopback() && !server.address}<LoopbackWarning />{/if}
      {:catch error}
        <Failure {error} retry={() => tries++} />
      {/await}{/key}
  </Dialog>
{/if}
