/**
 * Keeps the rules' reply up to date with a form. Only one request is under way at a time, and the
 * latest follows it, so an old reply can never replace a newer one.
 */

import { asApiError, type ApiError } from "../../api/errors";
import type { SheetReply, SheetRequest } from "../../api/generated/payloads";

/** A burst of taps makes one request. */
export const PAUSE_MS = 120;
export const RETRY_MS = 3000;

export class Sums {
  reply = $state.raw<SheetReply>();
  failure = $state.raw<ApiError>();
  #wanted = $state("");
  #answered = $state("");
  #underWay = false;
  #stopped = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly send: (request: SheetRequest) => Promise<SheetReply>) {}

  /** Whether `reply` is the answer to the form as it now stands. */
  get current(): boolean {
    return this.reply !== undefined && this.#wanted === this.#answered;
  }

  want(request: SheetRequest): void {
    this.#wanted = JSON.stringify(request);
    this.#later(PAUSE_MS);
  }

  retry(): void {
    this.#later(0);
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  #later(delay: number): void {
    clearTimeout(this.#timer);
    if (!this.#stopped) this.#timer = setTimeout(() => void this.#ask(), delay);
  }

  async #ask(): Promise<void> {
    if (this.current) this.failure = undefined;
    if (this.#underWay || this.current) return;
    const asked = this.#wanted;
    this.#underWay = true;
    try {
      this.reply = await this.send(JSON.parse(asked));
      this.#answered = asked;
      this.failure = undefined;
    } catch (error) {
      this.failure = asApiError(error);
      if (this.failure.retryable) this.#later(RETRY_MS);
    }
    this.#underWay = false;
    if (asked !== this.#wanted) this.#later(PAUSE_MS);
  }
}
