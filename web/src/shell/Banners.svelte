<!-- Above the table: whatever is holding the game up, each with its remedy. -->
<script lang="ts">
  import type { Sitting } from "./sitting.svelte";
  import type { Words } from "./words.svelte";

  interface Props {
    sitting: Sitting;
    outOfTime: boolean;
    say: Words;
    oninvite(): void;
    onundo(): void;
  }
  let { sitting, outOfTime, say, oninvite, onundo }: Props = $props();

  const { seats, over, actor, version, clock, undo_request } = $derived(sitting.feed.now);
  const free = $derived(seats.filter((seat) => seat.free).length);
  const away = $derived(
    sitting.seats.filter(
      (seat) => (seats[seat].bot || seats[seat].lent) && !sitting.keys.borrowed.includes(seat),
    ),
  );
  let lost = $derived(sitting.keys.lost);
</script>

{#snippet banner(words: string, remedy?: string | false | null, onclick?: () => void)}
  <p role="status">
    <span>{words}</span>
    {#if remedy}<button {onclick}>{remedy}</button>{/if}
  </p>
{/snippet}

{#if lost}{@render banner(say("key-lost"), say("dismiss"), () => (lost = false))}{/if}
{#if !over}
  {#if free}
    {@render banner(
      say("seats-waiting", { count: free }),
      sitting.keys.host && say("invite"),
      oninvite,
    )}
  {/if}
  {#each away as seat (seat)}
    {@render banner(
      say(seats[seat].bot ? "bot-has-yours" : "friend-has-yours", { seat }),
      say("seat-take-back"),
      () => sitting.arrange(`seats/${seat}/back`, {}, sitting.tokens[seat]),
    )}
  {/each}
  {#if undo_request}
    {const involved = $derived(
      [undo_request.seat, ...undo_request.waiting].some((seat) => sitting.plays(seat)),
    )}
    {@render banner(
      say("undo-pending", { seat: undo_request.seat }),
      involved && say("undo-answer"),
      onundo,
    )}
  {/if}
  {#if clock?.paused}
    {@render banner(say("clock-is-paused"), sitting.token && say("clock-resume"), () =>
      sitting.arrange("clock", { paused: false }),
    )}
  {:else if outOfTime}
    {@render banner(
      say("time-is-up", { seat: actor }),
      sitting.token && (sitting.shared || !sitting.plays(actor)) && say("let-bot-move"),
      () => sitting.arrange("clock/bot", { version }),
    )}
  {/if}
{/if}

<style>
  p {
    display: flex;
    gap: 0.8rem;
    align-items: center;
    justify-content: center;
    min-height: 2.4rem;
    padding: 0.25rem 0.75rem;
    border-bottom: 1px solid #fff3;
    background: var(--blue);
    color: #fff;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  button {
    flex: none;
    min-height: 2.2rem;
    padding: 0 0.9rem;
    border-radius: 1.1rem;
    background: var(--glow);
    color: var(--ink);
    font-weight: 700;
  }
  button:focus-visible {
    outline-color: #fff;
  }
</style>
