/** One visit to one position. Only its first answer counts towards when it comes back. */

import { backend } from "../../api";
import { asApiError } from "../../api/errors";
import type { ComparedAnswers, Explained, LearnerPosition } from "../../api/generated/payloads";
import { createTurn } from "../../board-kit/turn";
import type { Refusal, Turn } from "../../board-kit/types";
import { loadGame } from "../../games/registry";
import { loadGuide } from "../../reference/guide";
import { judge, noteAttempt, type Exercise } from "./mistakes";

export async function loadAttempt(exercise: Exercise) {
  const [game, guide, { position, ...seating }] = await Promise.all([
    loadGame(exercise.game),
    loadGuide(exercise.game),
    backend.practicePosition(new Blob([exercise.record]), exercise.at),
  ]);
  return { game, guide, seating, attempt: new PracticeAttempt(exercise, position) };
}

export type LoadedAttempt = Awaited<ReturnType<typeof loadAttempt>>;

type Judgement = NonNullable<ReturnType<typeof judge>> & { shown: boolean };

export class PracticeAttempt {
  /** When the position is due again, which the first answer settles. */
  first = $state.raw<{ due: number | null }>();
  judgement = $state.raw<Judgement>();
  reasons = $state.raw<Promise<ComparedAnswers>>();
  #choice = $state.raw<{ selected: string | null; refusal: Refusal | null; rest?: string[] }>({
    selected: null,
    refusal: null,
  });

  constructor(
    readonly exercise: Exercise,
    readonly position: LearnerPosition,
  ) {}

  get turn(): Turn {
    const turn = createTurn(this.position, {
      ...this.#choice,
      choose: (selected) => (this.#choice = { selected, refusal: null }),
      send: (move, otherwise) => this.#answer([move], otherwise),
    });
    return { ...turn, rest: this.#choice.rest, makeTogether: (moves) => this.#answer(moves, null) };
  }

  /** Gives the answer away, which counts as a miss. */
  showAnswer(): void {
    this.#answer([this.exercise.best], null, true);
    this.#choice = { selected: this.exercise.best, refusal: null };
    // The page shows any failure where the reasons would be.
    this.reasons?.then(({ answer }) => this.point(answer)).catch(() => {});
  }

  /** Shows a move on the board. */
  point({ move, rest }: Explained): void {
    if (this.position.moves.includes(move)) this.#choice = { selected: move, refusal: null, rest };
  }

  explain(): void {
    const { answer, other } = this.judgement!;
    this.reasons = this.#compare(answer, other);
  }

  #answer(moves: string[], otherwise: string | null, shown = false): void {
    const judged = judge(this.exercise, moves);
    if (!judged) return void this.#refuse(moves[0], otherwise);
    const right = judged.right && !shown;
    this.first ??= { due: noteAttempt(this.exercise, { at: Date.now(), right }) };
    this.judgement = { ...judged, shown };
    this.#choice = { selected: null, refusal: null };
    this.explain();
  }

  /** A move that the rules forbid is no answer. They say why, and the player tries again. */
  async #refuse(move: string, otherwise: string | null): Promise<void> {
    await this.#compare(move, this.exercise.best).catch((error) => {
      const { message, rule } = asApiError(error);
      this.#choice = { selected: otherwise, refusal: { message, rule } };
    });
  }

  #compare(answer: string, other: string): Promise<ComparedAnswers> {
    const { record, at } = this.exercise;
    return backend.compareAnswers(new Blob([record]), at, answer, other);
  }
}
