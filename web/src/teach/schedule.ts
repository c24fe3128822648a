/** Spaced repetition: when a missed question or a mistake from a review is next asked. */

/** One answer to an item. `at` is in milliseconds, as `Date.now` gives it. */
export interface Attempt {
  at: number;
  right: boolean;
}

/** The days to wait after a miss, and then after each right answer in a row. */
export const WAITS = [1, 3, 7] as const;

/**
 * When an item is next due, given its attempts from the oldest on, or `null` once it is learnt.
 * One that was never tried is due at once. A miss starts the waits again, and a right answer that
 * comes before the item is due changes nothing, since it shows little about what will last.
 */
export function nextDue(attempts: readonly Attempt[]): number | null {
  let due: number | null = 0;
  let stage = 0;
  for (const { at, right } of attempts) {
    if (right && (due === null || at < due)) continue;
    stage = right ? stage + 1 : 0;
    due = stage < WAITS.length ? daysAfter(at, WAITS[stage]) : null;
  }
  return due;
}

export function isDue(attempts: readonly Attempt[], now: number): boolean {
  const due = nextDue(attempts);
  return due !== null && due <= now;
}

/** A day begins at this hour, so that a games night which runs past midnight counts as one day. */
const DAY_BEGINS = 4;

/** The beginning of the day that comes some days after a moment, in the device's time zone. */
function daysAfter(moment: number, days: number): number {
  const date = new Date(moment);
  date.setDate(date.getDate() + days - (date.getHours() < DAY_BEGINS ? 1 : 0));
  return date.setHours(DAY_BEGINS, 0, 0, 0);
}
