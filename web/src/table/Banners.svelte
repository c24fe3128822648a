<!--
  Banners above the table that say what is holding the game up, each with a button to resolve it.
-->
<script lang="ts">
  import type { Translate } from "../i18n/messages.svelte";
  import Banner from "./Banner.svelte";
  import type { TableSession } from "./session.svelte";

  interface Props {
    session: TableSession;
    outOfTime: boolean;
    say: Translate;
    oninvite(): void;
    onundo(): void;
  }
  let { session, outOfTime, say, oninvite, onundo }: Props = $props();

  const { seats, over, actor, clock, undo_request } = $derived(session.updates.now);
  const free = $derived(seats.filter((seat) => seat.free).length);
  const away = $derived(
    session.seats.filter(
      (seat) =>
        (seats[seat].bot || seats[seat].lent) && !session.credentials.borrowed.includes(seat),
    ),
  );
  let lost = $derived(session.credentials.lost && !!session.token);
</script>

{#snippet banner(words: string, remedy?: string | false | null, onclick?: () => void)}
  <Banner {words} {remedy} {onclick} />
{/snippet}

{#if lost}{@render banner(say("key-lost"), say("dismiss"), () => (lost = false))}{/if}
{#if undo_request}
  {const involved = $derived(
    [undo_request.seat, ...undo_request.waiting].some((seat) => session.plays(seat)),
  )}
  {@render banner(
    say("undo-pending", { seat: undo_request.seat }),
    involved && say("undo-answer"),
    onundo,
  )}
{/if}
{#if !over}
  {#if free}
    {@render banner(
      say("seats-waiting", { count: free }),
      session.credentials.host && say("invite"),
      oninvite,
    )}
  {/if}
  {#each away as seat (seat)}
    {@render banner(
      say(seats[seat].bot ? "bot-has-yours" : "friend-has-yours", { seat }),
      say("seat-take-back"),
      () => session.takeSeatBack(seat),
    )}
  {/each}
  {#if clock?.paused}
    {@render banner(say("clock-is-paused"), session.token && say("clock-resume"), () =>
      session.setClockPaused(false),
    )}
  {:else if outOfTime}
    {@render banner(
      say("time-is-up", { seat: actor }),
      session.token && (session.shared || !session.plays(actor)) && say("let-bot-move"),
      () => session.letBotMove(),
    )}
  {/if}
{/if}
