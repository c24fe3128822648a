<!--
  One decision of a review on the board, as its maker saw it. Confirming a move plays on from it.
-->
<script lang="ts">
  import { errorMessage } from "../../api/errors";
  import type { Decision } from "../../api/generated/payloads";
  import { createTurn } from "../../board-kit/turn";
  import type { Refusal } from "../../board-kit/types";
  import GameScreen from "../../table/GameScreen.svelte";
  import { playFromPosition } from "../playFromPosition";
  import MovePair from "./MovePair.svelte";
  import type { LoadedReview } from "./review.svelte";

  interface Props extends LoadedReview {
    decision: Decision;
    onclose(): void;
  }
  let { game, guide, seating, review, decision, onclose }: Props = $props();

  const say = $derived(guide.text.translator(seating.seats));
  const { position, at } = $derived(decision);
  let selected = $derived<string | null>(decision.better.move);
  let refusal = $state.raw<Refusal | null>(null);
  let creating = false;

  const choose = (move: string | null) => ([selected, refusal] = [move, null]);
  const rest = $derived(selected === decision.better.move ? decision.better.rest : undefined);
  const turn = $derived({ ...createTurn(position, { selected, refusal, choose, send }), rest });

  function send(move: string, otherwise: string | null) {
    if (position.moves.includes(move)) void play(move);
    else [selected, refusal] = [otherwise, { message: say("not-open-then") }];
  }

  async function play(move?: string) {
    if (creating) return;
    creating = true;
    try {
      const { record, seat } = review;
      await playFromPosition(seating, "normal", { record, seat, at, move });
    } catch (error) {
      refusal = { message: errorMessage(error) };
      creating = false;
    }
  }
</script>

<GameScreen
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
      <MovePair
        moves={[
          { label: "was-played", move: decision.played },
          { label: "was-better", move: decision.better },
        ]}
        {selected}
        {say}
        onchoose={({ move }) => choose(move)}
      />
      <p class="row">
        <button class="button" onclick={onclose}>{say("back")}</button>
        <button class="button primary" onclick={() => play()}>{say("play-on")}</button>
      </p>
    </section>
  {/snippet}
</GameScreen>

<style>
  section {
    display: grid;
    gap: 0.35rem;
  }
  .row {
    justify-content: space-between;
  }
</style>
