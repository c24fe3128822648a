<!-- A link, with its QR code, that carries a record and opens it after `at` of its moves. -->
<script lang="ts">
  import { backend } from "../../api";
  import { say } from "../../i18n/messages.svelte";
  import Failure from "../../ui/Failure.svelte";
  import ShareLink from "../../ui/ShareLink.svelte";
  import { pageLink } from "../links";
  import { pack, SHARED } from "./recordLinks";

  interface Props {
    record(): string | Promise<string>;
    at?: number;
    help: string;
  }
  let { record, at, help }: Props = $props();

  let tries = $state(0);

  async function makeLink(text: string | Promise<string>, moves: number | undefined) {
    const parts = [SHARED, await pack(await text), ...(moves === undefined ? [] : [`${moves}`])];
    return pageLink(await backend.serverInfo(), ...parts);
  }
</script>

{#key tries}{#await makeLink(record(), at) then link}
    <ShareLink {link} label={say("record-link")} {help} />
  {:catch error}
    <Failure {error} retry={() => tries++} />
  {/await}{/key}
