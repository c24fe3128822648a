/** Keeps a keyboard player's place when the control that they used has gone. */

const STOPS = ":is(button, input, select, [tabindex]):not(:disabled, [tabindex='-1'], [inert] *)";

let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

/** If nothing has the focus, give it to the first control of the decision. */
export function regainFocus(): void {
  if (!byKeyboard || !document.activeElement?.matches("body, :disabled")) return;
  for (const part of [".dock", ".play"]) {
    const stops = document.querySelectorAll<HTMLElement>(`main ${part} ${STOPS}`);
    const first = [...stops].find((stop) => stop.getClientRects().length);
    if (first) return first.focus();
  }
}
