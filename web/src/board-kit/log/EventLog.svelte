<!-- What has happened, the latest first. Each line opens its rule. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { GameEvent } from "../../api/generated/payloads";
  import { say } from "../../i18n/messages.svelte";
  import Announcer from "./Announcer.svelte";
  import Recap from "./Recap.svelte";

  interface Props {
    log: GameEvent[];
    line: Snippet<[GameEvent]>;
    showRule(rule: string): void;
  }
  let { log, line, showRule }: Props = $props();

  /** A long log would slow every move, so older lines are drawn only as they are scrolled to. */
  const PAGE = 25;
  let drawn = $state(PAGE);
  const numbers = $derived(Array.from(log.slice(-drawn), (_, back) => log.length - 1 - back));

  function onscroll({ currentTarget: list }: { currentTarget: HTMLElement }) {
    const nearEnd = list.scrollTop + 2 * list.clientHeight > list.scrollHeight;
    if (nearEnd && drawn < log.length) drawn += PAGE;
  }
</script>

<section class="panel" aria-label={say("log")}>
  <h3>{say("log")}</h3>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <ol tabindex="0" {onscroll}>
    {#each numbers as number (number)}
      {const event = $derived(log[number])}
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
  li {
    contain: content; /* A line that is pushed down is not painted again. */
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
