<!--
  A hint: the bot's best few moves. A tap shows one on the board, and leaves it to be confirmed.
-->
<script lang="ts">
  import type { Hint, Seating } from "../../api/generated/payloads";
  import type { Turn } from "../../board-kit/types";
  import { say } from "../../i18n/messages.svelte";
  import { loadGuide } from "../../reference/guide";
  import Failure from "../../ui/Failure.svelte";
  import OnBack from "../../ui/OnBack.svelte";
  import MoveReasons from "./MoveReasons.svelte";

  interface Props {
    hints: Promise<Hint[]>;
    turn: Turn;
    seating: Seating;
    askAgain(): void;
    onclose(): void;
  }
  let { hints, turn, seating, askAgain, onclose }: Props = $props();

  const game = $derived(seating.game);

  /** A large figure is no more exact than a whole point, and should not look so. */
  const rough = (points: number) => (points < 3 ? points : Math.round(points));
</script>

<OnBack onback={onclose} />
<section class="advice" aria-live="polite">
  <header>
    <h2>{say("hint")}</h2>
    <span class="soft">{say("hint.about")}</span>
    <button class="button quiet" aria-label={say("dismiss")} onclick={onclose}>✕</button>
  </header>
  {#await Promise.all([hints, loadGuide(game)])}
    <p class="soft">{say("thinking")}</p>
  {:then [hints, guide]}
    <ol>
      {#each hints as hint, number (hint.move)}
        <li>
          <button
            aria-pressed={turn.selected === hint.move}
            onclick={() => turn.select(hint.move, false, hint.rest)}
          >
            <MoveReasons of={hint} say={guide.text.translator(seating.seats)} />
            <span class="soft">
              {number ? say("points-behind", { points: rough(hint.behind) }) : say("first-choice")}
            </span>
          </button>
        </li>
      {/each}
    </ol>
  {:catch error}
    <Failure {error} retry={askAgain} />
  {/await}
</section>

<style>
  header {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    justify-content: space-between;
  }
  header span {
    flex: 1;
    font-size: 0.8rem;
    line-height: 1.2;
  }
  h2 {
    font-size: 1.1rem;
  }
  ol {
    display: grid;
    gap: 0.3rem;
  }
  li button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 0.6rem;
    align-items: baseline;
    width: 100%;
    padding: 0.3rem 0.55rem;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: #fff;
  }
  /* The verdict stands beside the move's name, and the facts take the whole width beneath. */
  li button > :global(.reasons) {
    display: contents;
  }
  li :global(.reasons > span) {
    grid-column: 1 / -1;
  }
  li .soft {
    grid-area: 1 / 2;
    font-size: 0.8rem;
  }
  li [aria-pressed="true"] {
    border-color: var(--red);
    box-shadow: inset 0 0 0 1px var(--red);
  }
  @media (max-width: 899px) {
    ol {
      max-height: 30dvh;
      overflow-y: auto;
    }
  }
  @media (max-width: 899px) and (min-height: 501px) and (max-height: 700px) {
    ol {
      max-height: 21dvh;
    }
  }
</style>
