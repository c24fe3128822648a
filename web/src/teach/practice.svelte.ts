/** One go at one step of a lesson. The server plays it, and is sent all the moves so far. */

import { api, asRefused } from "../shell/api";
import type { Refusal, Turn } from "../shell/types";
import { say } from "../shell/words.svelte";
import { turnAt } from "./turn";
import type { Step, StepPage } from "./types";

export async function practise(step: Step, route: string): Promise<Practice> {
  return new Practice(step, route, await api<StepPage>(route, null, {}));
}

export class Practice {
  page: StepPage;
  done = $state(false);
  #made: string[] = [];
  #sending = false;
  #choice = $state.raw<{ selected: string | null; refusal: Refusal | null }>({
    selected: null,
    refusal: null,
  });

  constructor(
    readonly step: Step,
    private route: string,
    first: StepPage,
  ) {
    this.page = $state.raw(first);
  }

  get turn(): Turn | null {
    // A refusal that was the task stays on show.
    const offered = this.page.asked !== null || this.step.live;
    if (!offered || !this.page.moves.length || (this.done && !this.page.refused_by)) return null;
    return turnAt(this.page, {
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

  async #send(body: { moves?: string[]; show?: boolean }, otherwise: string | null) {
    if (this.#sending) return;
    this.#sending = true;
    try {
      this.page = await api<StepPage>(this.route, null, body);
      this.#made = body.moves ?? [];
      this.#choice = { selected: null, refusal: null };
      this.done = this.page.asked === null;
    } catch (error) {
      const { message, rule, status } = asRefused(error);
      if (rule && rule === this.page.refused_by) this.done = true;
      const idle = status === 400 && (this.done || !this.step.asks);
      const refusal = { message: idle ? say("nothing-asked") : message, rule };
      this.#choice = { selected: otherwise, refusal };
    } finally {
      this.#sending = false;
    }
  }
}
