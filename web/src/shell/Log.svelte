<!-- What has happened, the latest first. Each line opens its rule. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Announcer from "./Announcer.svelte";
  import Recap from "./Recap.svelte";
  import type { GameEvent } from "./types";
  import { say } from "./words.svelte";

  interface Props {
    log: GameEvent[];
    line: Snippet<[GameEvent]>;
    showRule(rule: string): void;
  }
  let { log, line, showRule }: Props = $props();
</script>

<section class="panel" aria-label={say("log")}>
  <h3>{say("log")}</h3>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <ol tabindex="0">
    {#each log.map((event, number) => ({ event, number })).reverse() as { event, number } (number)}
      <li>
        <button tabindex="-1" onclick={() => showRule(event.rule)}>{@render line(event)}</button>
      </li>
    {:else}
      <li class="soft">{say("log-empty")}</li>
    {/each}
  </ol>
</section>
<Announcer {log} {line} />
<Recap {log} {line} />

<style>
  ol {
    max-height: 15rem;
    margin-top: 0.3rem;
    overflow-y: auto;
    font-size: 0.9rem;
  }
  li + li {
    border-top: 1px solid #eee4cc;
  }
  button {
    width: 100%;
    padding: 0.2rem 0;
    text-align: start;
  }
</style>
