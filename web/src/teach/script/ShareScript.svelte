<!-- Passes a script on as a link or a file, and opens someone's file. -->
<script lang="ts">
  import { backend } from "../../api";
  import { errorMessage } from "../../api/errors";
  import { say } from "../../i18n/messages.svelte";
  import { onLoopback, pageLink } from "../../table/links";
  import { SHARED } from "../../table/replay/recordLinks";
  import Dialog from "../../ui/Dialog.svelte";
  import Failure from "../../ui/Failure.svelte";
  import FileButton from "../../ui/FileButton.svelte";
  import LoopbackWarning from "../../ui/LoopbackWarning.svelte";
  import { saveFile } from "../../ui/saveFile";
  import ShareLink from "../../ui/ShareLink.svelte";
  import { readScriptFile, toJson, type SharedScript } from "./edits";
  import { packScript } from "./links";

  interface Props {
    game: string;
    script: SharedScript;
    onreceive(script: SharedScript): void;
    onclose(): void;
  }
  let { game, script, onreceive, onclose }: Props = $props();

  let failure = $state("");
  let tries = $state(0);

  function download() {
    const text = JSON.stringify(toJson(game, script), null, 2);
    saveFile(new Blob([text], { type: "application/json" }), `${game}-script.json`);
  }

  async function open(file: File) {
    failure = "";
    try {
      onreceive(await readScriptFile(game, file));
    } catch (error) {
      failure = errorMessage(error);
    }
  }
</script>

<Dialog title={say("script-share")} {onclose}>
  {#key tries}{#await Promise.all( [backend.serverInfo(), packScript(game, script)] ) then [server, packed]}
      <ShareLink
        link={pageLink(server, "script", game, SHARED, packed)}
        label={say("script-share.label")}
        help={say("script-share.help")}
      />
      {#if backend.hosted && onLoopback() && !server.address}<LoopbackWarning />{/if}
    {:catch error}
      <Failure {error} retry={() => tries++} />
    {/await}{/key}
  <div class="row">
    <button class="button" onclick={download}>{say("script-download")}</button>
    <FileButton label={say("script-open")} onchoose={open} />
  </div>
  {#if failure}<p class="trouble" role="alert">{failure}</p>{/if}
</Dialog>
