/** Lets a live table ask its board's log to sum up what the player has missed. */

import { getContext, setContext } from "svelte";

export interface Missed {
  /** Where in the log the unseen events begin, or null if there is nothing to sum up. */
  readonly from: number | null;
  dismiss(): void;
}

const KEY = Symbol();

export const offerRecap = (missed: Missed) => setContext(KEY, missed);
export const missedHere = () => getContext<Missed | undefined>(KEY);
