<!-- One decision of a review on the board, as its maker saw it. Confirming a move plays on from it. -->
<script lang="ts">
  import { explain } from "../shell/api";
  import Stage from "../shell/Stage.svelte";
  import type { Refusal } from "../shell/types";
  import { playOn } from "./onward";
  import Reasons from "./Reasons.svelte";
  import type { Begun } from "./reviewing.svelte";
  import { turnAt } from "./turn";
  import type { Decision } from "./types";

  interface Props extends Begun {
    decision: Decision;
    onclose(): void;
  }
  let { game, guide, seating, review, decision, onclose }: Props = $props();

  const say = $derived(guide.text.at(seating.seats));
  const { position, at } = $derived(decision);
  let selected = $derived<string | null>(decision.better.move);
  let refusal = $state.raw<Refusal | null>(null);
  let laying = false;

  const choose = (move: string | null) => ([selected, refusal] = [move, null]);
  const turn = $derived(turnAt(position, { selected, refusal, choose, send }));

  function send(move: string, otherwise: string | null) {
    if (position.moves.includes(move)) void play(move);
    else [selected, refusal] = [otherwise, { message: say("not-open-then") }];
  }

  async function play(move?: string) {
    if (laying) return;
    laying = true;
    try {
      const record = await review.record.text();
      await playOn(seating, "normal", { record, seat: review.seat, at, move });
    } catch (error) {
      refusal = { message: explain(error) };
      laying = false;
    }
  }
</script>

<Stage
  {game}
  {say}
  {seating}
  frame={position}
  viewer={review.seat}
  log={position.log}
  latest={[]}
  {turn}
>
  {#snippet aside()}
    <section>
      {#each [["was-better", decision.better], ["was-played", decision.played]] as const as [name, option] (name)}
        <button
          class="option"
          aria-pressed={selected === option.move}
          onclick={() => choose(option.move)}
        >
          <span class="soft">{say(name)}</span>
          <Reasons of={option} {say} />
        </button>
      {/each}
      <p class="row">
        <button class="button" onclick={onclose}>{say("back")}</button>
        <button class="button primary" onclick={() => play()}>{say("play-on")}</button>
      </p>
    </section>
  {/snippet}
</Stage>

<style>
  section {
    display: grid;
    gap: 0.35rem;
  }
  .option {
    padding: 0.3rem 0.55rem;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: #fff;
    text-align: start;
  }
  [aria-pressed="true"] {
    border-color: var(--red);
    box-shadow: inset 0 0 0 1px var(--red);
  }
  .row {
    justify-content: space-between;
  }
</style>
