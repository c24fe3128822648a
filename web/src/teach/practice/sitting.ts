/**
 * One run through some positions. It is kept in the page's history entry, so that a reload or
 * Forward goes on with it, while following a link begins another.
 */

import { exercises, type Exercise } from "./mistakes";

export interface Sitting {
  /** Each position, with how many attempts it had had when the sitting began. */
  asked: { set: string; at: number; earlier: number }[];
  /** How many of them have been passed. */
  passed: number;
}

export function beginSitting(chosen: Exercise[]): Sitting {
  const asked = chosen.map(({ set, at, attempts }) => ({ set, at, earlier: attempts.length }));
  return { asked, passed: 0 };
}

export function storedSitting(): Sitting | undefined {
  return history.state?.sitting;
}

export function storeSitting(sitting: Sitting): void {
  history.replaceState({ ...history.state, sitting }, "");
}

/** The positions that have not been removed, and whether each one's first answer was right. */
export function positionsOf({ asked }: Sitting): { exercise: Exercise; right: boolean }[] {
  const kept = exercises();
  return asked.flatMap(({ set, at, earlier }) => {
    const exercise = kept.find((each) => each.set === set && each.at === at);
    return exercise ? [{ exercise, right: exercise.attempts[earlier]?.right ?? false }] : [];
  });
}
