<script lang="ts">
  import type { GameInfo } from "../api/generated/payloads";
  import { say } from "../i18n/messages.svelte";
  import { bgStatsLink, type PlayResult } from "./bgStats";

  let { game, result }: { game: GameInfo; result: PlayResult } = $props();
</script>

<a class="button" href={bgStatsLink(game, result)} target="_blank" rel="noreferrer">
  {say("bg-stats")}
</a>
