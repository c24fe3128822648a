<!-- For the dock while it is not our turn: the last few things that happened. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { GameEvent } from "../../api/generated/payloads";

  interface Props {
    log: GameEvent[];
    latest: GameEvent[];
    line: Snippet<[GameEvent]>;
  }
  let { log, latest, line }: Props = $props();

  const LINES = 3;
</script>

<div>
  {#each (latest.length ? latest : log).slice(-LINES) as event, number (number)}
    {@render line(event)}
  {/each}
</div>
