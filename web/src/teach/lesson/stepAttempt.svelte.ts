/** One attempt at one step of a lesson. The backend plays it, and is sent all the moves so far. */

import { backend } from "../../api";
import type { Edition } from "../../api/backend";
import { asApiError } from "../../api/errors";
import type { Step, StepPage, StepRequest } from "../../api/generated/payloads";
import { createTurn } from "../../board-kit/turn";
import type { Refusal, Turn } from "../../board-kit/types";
import { say } from "../../i18n/messages.svelte";

type PlayStep = (input: StepRequest) => Promise<StepPage>;

export async function startAttempt(
  edition: Edition,
  lesson: string,
  step: Step,
): Promise<StepAttempt> {
  const play: PlayStep = (input) => backend.playStep(edition, lesson, step.id, input);
  return new StepAttempt(step, play, await play({}));
}

export class StepAttempt {
  page: StepPage;
  done = $state(false);
  /** Whether the last move failed to reach the backend. */
  unsent = $state(false);
  #made: string[] = [];
  #sending = false;
  #choice = $state.raw<{ selected: string | null; refusal: Refusal | null }>({
    selected: null,
    refusal: null,
  });

  constructor(
    readonly step: Step,
    private play: PlayStep,
    first: StepPage,
  ) {
    this.page = $state.raw(first);
  }

  get turn(): Turn | null {
    // A refusal that was the task stays on show.
    const offered = this.page.asked !== null || this.step.live;
    if (!offered || !this.page.moves.length || (this.done && !this.page.refused_by)) return null;
    return createTurn(this.page, {
      ...this.#choice,
      choose: (selected) => (this.#choice = { selected, refusal: null }),
      send: (move, otherwise) => void this.#send({ moves: [...this.#made, move] }, otherwise),
    });
  }

  /** Do the task for the learner. */
  async show(): Promise<void> {
    const { asked, refused_by } = this.page;
    await this.#send(refused_by ? { moves: [asked!] } : { show: true }, null);
  }

  forgetUnsent(): void {
    this.unsent = false;
    this.#choice = { ...this.#choice, refusal: null };
  }

  async #send(body: StepRequest, otherwise: string | null) {
    if (this.#sending) return;
    this.#sending = true;
    this.unsent = false;
    try {
      this.page = await this.play(body);
      this.#made = body.moves ?? [];
      this.#choice = { selected: null, refusal: null };
      this.done = this.page.asked === null;
    } catch (error) {
      const { message, rule, status, retryable } = asApiError(error);
      this.unsent = retryable;
      if (rule && rule === this.page.refused_by) this.done = true;
      const idle = status === 400 && (this.done || !this.step.asks);
      const refusal = { message: idle ? say("nothing-asked") : message, rule };
      this.#choice = { selected: otherwise, refusal };
    } finally {
      this.#sending = false;
    }
  }
}
