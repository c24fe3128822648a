/** Keeps a keyboard player's place as the cards and the open spaces come and go. */

let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

const isLost = () => document.activeElement === document.body;

function focus(selector: string): void {
  if (byKeyboard) document.querySelector<HTMLElement>(`main :is(${selector})`)?.focus();
}

/** A decision has begun. Go to its first choice, unless the player is busy off the board. */
export function focusChoices(): void {
  if (!isLost() && !document.activeElement?.matches(".space, .card")) return;
  focus(".space[tabindex='0'], .card.open");
}

/** The decision is made, and its controls are gone. Wait on the road, or go to the final score. */
export function focusBoard(ended: boolean): void {
  if (ended && (isLost() || document.activeElement?.matches(".space"))) focus(".result");
  else if (isLost()) focus(".space[aria-current='location']");
}
