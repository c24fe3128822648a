<!-- The panel that lists what has happened. Tapping a line shows its place on the board. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { GameEvent } from "../../api/generated/payloads";
  import { say } from "../../i18n/messages.svelte";
  import Announcer from "./Announcer.svelte";
  import LogLines from "./LogLines.svelte";
  import { getPlayback } from "./playback.svelte";

  let { line }: { line: Snippet<[GameEvent]> } = $props();

  const playback = getPlayback();
</script>

<section class="panel" aria-label={say("log")}>
  <h3>{say("log")}</h3>
  <LogLines {line} height="15rem" onpick={(index) => playback.showLine(index)} />
</section>
<Announcer log={playback.log} {line} />

<style>
  h3 {
    margin-bottom: 0.3rem;
  }
</style>
