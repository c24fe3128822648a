/** One run through some questions. It is stored at every change, so that a reload goes on with it. */

import type { LessonListing, Question } from "../../api/generated/payloads";
import { readStored, writeStored } from "../../storage/local";
import type { Progress } from "../progress";

/** A quiz is named after its lesson, or is one of these two. */
export const DUE = "due";
export const TAUGHT = "taught";

export const quizAddress = (game: string, name: string) => `#/quiz/${game}/${name}`;

/** The address of the step that teaches a question, with the way back to the quiz. */
export const stepAddress = (game: string, { lesson, step }: Question, quiz: string) =>
  `#/lesson/${game}/${lesson}/${step}/${quiz}`;

/** The ids of the questions that a new run would ask. */
export function questionsFor(name: string, lessons: LessonListing[], progress: Progress): string[] {
  if (name === DUE) return progress.due(lessons.flatMap(({ questions }) => questions));
  const isAsked = (lesson: LessonListing, number: number) =>
    name === TAUGHT ? number === 0 || progress.isFinished(lesson) : lesson.id === name;
  return lessons.filter(isAsked).flatMap(({ questions }) => questions);
}

interface Run {
  /** A preset can change an answer, so a run belongs to the one that it began under. */
  preset: string;
  ids: string[];
  given: unknown[];
  /** The question on show. One past the last is the result. */
  at: number;
}

export class Quiz {
  readonly questions: Question[];
  #run: Run;
  readonly #key: string;

  /** Goes on with the stored run, unless that is over and there are now others to ask. */
  constructor(
    readonly name: string,
    private progress: Progress,
    { preset, all, wanted }: { preset: string; all: Question[]; wanted: string[] },
  ) {
    this.#key = `quiz.${progress.game}.${name}`;
    const find = (id: string) => all.find((question) => question.id === id) ?? [];
    const fresh = { preset, ids: wanted.flatMap(find).map(({ id }) => id), given: [], at: 0 };
    const stored = readStored<Run>(this.#key);
    const usable =
      isRun(stored) &&
      stored.preset === preset &&
      stored.ids.flatMap(find).length === stored.ids.length;
    const isSpent = (run: Run) =>
      run.given.length === run.ids.length &&
      fresh.ids.length > 0 &&
      (name === DUE || String(run.ids) !== String(fresh.ids));
    const run = usable && !isSpent(stored) ? stored : fresh;
    this.questions = run.ids.flatMap(find);
    this.#run = $state.raw(run);
  }

  get at(): number {
    return this.#run.at;
  }

  get given(): unknown[] {
    return this.#run.given;
  }

  get missed(): Question[] {
    return this.questions.filter(({ answer }, n) => n in this.given && this.given[n] !== answer);
  }

  answer(choice: unknown): void {
    if (this.at !== this.given.length) return;
    const { id, answer } = this.questions[this.at];
    this.progress.answer(id, choice === answer);
    this.#change({ given: [...this.given, choice] });
  }

  /** No question can be passed over unanswered. */
  go(to: number): void {
    this.#change({ at: Math.min(to, this.given.length) });
  }

  restart(): void {
    this.#change({ at: 0, given: [] });
  }

  #change(change: Partial<Run>): void {
    this.#run = { ...this.#run, ...change };
    writeStored(this.#key, this.#run);
  }
}

function isRun(run: Run | null): run is Run {
  if (!Array.isArray(run?.ids) || !Array.isArray(run.given) || !Number.isInteger(run.at)) {
    return false;
  }
  return 0 <= run.at && run.at <= run.given.length && run.given.length <= run.ids.length;
}
