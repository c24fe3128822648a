<!-- The links that take this table to another device. -->
<script lang="ts">
  import { linkTo, SCREEN } from "./links";
  import Share from "./Share.svelte";
  import type { Sitting } from "./sitting.svelte";
  import type { ServerInfo } from "./types";
  import { say } from "./words.svelte";

  let { sitting, server }: { sitting: Sitting; server: ServerInfo } = $props();

  const keys = $derived([
    ...new Set([...sitting.tokens, sitting.keys.host].flatMap((key) => key ?? [])),
  ]);
  /** Hidden at first, since a neighbour could scan it. */
  let shown = $state(false);
</script>

{#if shown}
  <Share
    link={linkTo(server, sitting.id, ...keys)}
    label={say("private-link")}
    help={say("private-link-help")}
  />
{:else if keys.length}
  <button class="button" onclick={() => (shown = true)}>{say("private-link-show")}</button>
{/if}
<Share
  link={linkTo(server, sitting.id, SCREEN)}
  label={say("screen-link")}
  help={say("screen-link-help")}
/>
<p><a href="#/table/{sitting.id}/{SCREEN}">{say("screen-here")}</a></p>
