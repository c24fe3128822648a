<!-- Offers the mistakes whose day has come. A game's own page also says when the others will. -->
<script lang="ts">
  import { say } from "../../i18n/messages.svelte";
  import { formatDay } from "./dates";
  import { dueExercises, exercises, firstDue } from "./mistakes";

  let { game }: { game?: string } = $props();

  /** A phone keeps a page open for days, so the time is read again whenever it is looked at. */
  let now = $state(Date.now());
  const count = $derived(dueExercises(now, game).length);
  const next = $derived(game && !count ? firstDue(exercises(game)) : null);
</script>

<svelte:document onvisibilitychange={() => (now = Date.now())} />

{#if count || next}
  <a class={["panel", { due: count }]} href={game ? `#/practice/${game}` : "#/practice"}>
    <b>{say("practice")}</b>
    <span class="soft">
      {next ? say("practice-next", { day: formatDay(next) }) : say("practice-due", { count })}
    </span>
  </a>
{/if}

<style>
  a {
    display: grid;
    text-decoration: none;
  }
  .due {
    border-color: var(--gold);
    background: #fff0bf;
  }
</style>
