/** Lets a live table ask its board's log to sum up what the player has missed. */

import { getContext, setContext } from "svelte";

export interface RecapSource {
  /** Where in the log the unseen events begin, or null if there is nothing to sum up. */
  readonly from: number | null;
  dismiss(): void;
}

const KEY = Symbol();

export const setRecapSource = (missed: RecapSource) => setContext(KEY, missed);
export const getRecapSource = () => getContext<RecapSource | undefined>(KEY);
