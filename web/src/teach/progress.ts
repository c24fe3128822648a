/** How far this browser has come with a game's lessons and questions. */

import type { LessonListing } from "../api/generated/payloads";
import { readStored, writeStored } from "../storage/local";
import { nextDue, type Attempt } from "./schedule";

export class Progress {
  constructor(readonly game: string) {}

  /** The step at which a lesson was left, if that was before its end. */
  bookmark({ id, last_step }: LessonListing): string | null {
    const step = readStored<string>(`lesson.${this.game}.${id}`);
    return step === last_step ? null : step;
  }

  /**
   * Whether a lesson's last step was ever reached. Starting it again does not undo that. Earlier
   * releases kept only the step at which it was left.
   */
  isFinished({ id, last_step }: LessonListing): boolean {
    return (
      readStored(`finished.${this.game}.${id}`) === true ||
      readStored(`lesson.${this.game}.${id}`) === last_step
    );
  }

  /** The newcomer's lesson to offer: one that is begun, or else the first. None once any is done. */
  firstToTake(lessons: LessonListing[]): LessonListing | undefined {
    const firsts = lessons.filter(({ kind }) => kind === "first");
    if (firsts.some((lesson) => this.isFinished(lesson))) return undefined;
    return firsts.find((lesson) => this.bookmark(lesson)) ?? firsts[0];
  }

  mark(lesson: LessonListing, step: string): void {
    if (step === lesson.last_step || this.isFinished(lesson)) {
      writeStored(`finished.${this.game}.${lesson.id}`, true);
    }
    writeStored(`lesson.${this.game}.${lesson.id}`, step);
  }

  /** A question's answers since it was last missed, or its latest if it never was. */
  #attempts(question: string): Attempt[] {
    const stored = readStored<Attempt[]>(`answers.${this.game}.${question}`);
    return Array.isArray(stored) ? stored.filter((each) => Number.isFinite(each?.at)) : [];
  }

  #wasMissed(question: string): boolean {
    return this.#attempts(question).some(({ right }) => !right);
  }

  answer(question: string, right: boolean, at = Date.now()): void {
    const earlier = right && this.#wasMissed(question) ? this.#attempts(question) : [];
    writeStored(`answers.${this.game}.${question}`, [...earlier, { at, right }]);
  }

  /** How many of some questions have been answered, and how many rightly the last time. */
  tally(questions: string[]): { answered: number; right: number } {
    const latest = questions.flatMap((question) => this.#attempts(question).slice(-1));
    return { answered: latest.length, right: latest.filter(({ right }) => right).length };
  }

  /** When a missed question comes back. One that was never missed, or is learnt, does not. */
  returns(question: string): number | null {
    return this.#wasMissed(question) ? nextDue(this.#attempts(question)) : null;
  }

  due(questions: string[], now = Date.now()): string[] {
    return questions.filter((question) => (this.returns(question) ?? Infinity) <= now);
  }
}
