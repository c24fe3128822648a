/** Keeps the focus at the game for someone on a keyboard, since the dock's buttons come and go. */

import { on } from "svelte/events";
import type { Draft } from "./draft.svelte";

/** Where the focus waits between turns. */
const REST = "[data-rest]";
const SCORE = "[data-score]";
const MAP = ".area[tabindex='0']";
const FIRST_CONTROL: Record<string, string> = {
  act: ".action[tabindex='0']",
  bid: ".bidding input",
  invest: ".box[tabindex='0']",
  pump: MAP,
  prospect: MAP,
};

function focus(selector: string): void {
  document.querySelector<HTMLElement>(selector)?.focus();
}

export function focusMap(): void {
  focus(MAP);
}

/** Call this while a board is being set up. `draft` gives the decision in hand, if it is ours. */
export function keepFocus(draft: () => Draft | null, over: () => boolean): void {
  let playingByKeys = false;
  $effect(() => on(window, "pointerdown", () => (playingByKeys = false), { capture: true }));
  $effect(() =>
    on(window, "focusin", ({ target }) => {
      playingByKeys = (target as Element).matches(`:is(.area, ${REST}, ${REST} *):focus-visible`);
    }),
  );
  $effect(() => {
    const step = draft()?.view.step;
    const target = over() ? SCORE : step ? FIRST_CONTROL[step] : REST;
    if (playingByKeys) focus(target);
  });
}
