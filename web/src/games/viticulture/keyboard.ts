/** Playing without a pointer. Tab stops at what is open, and the arrows reach the rest. */

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const FIRST_CHOICES = [
  ".dock .selected",
  ".dock .open",
  ".dock [data-arrows] button",
  ".open[tabindex='0']",
];

/** Where the last key was pressed, or null if a pointer has been used since. */
let pressed: "list" | "board" | null = null;
addEventListener("pointerdown", () => (pressed = null), true);
addEventListener(
  "keydown",
  ({ target }) => (pressed = (target as Element).closest?.("details") ? "list" : "board"),
  true,
);

/** Arrows go round the buttons inside the elements that have the same `data-arrows`. */
export function followArrow(event: KeyboardEvent): void {
  const from = event.target as HTMLElement;
  const group = from.closest<HTMLElement>("[data-arrows]")?.dataset.arrows;
  if (!group || !(event.key in STEPS) || event.altKey || event.metaKey) return;
  const buttons = [
    ...document.querySelectorAll<HTMLElement>(`main [data-arrows=${group}] button:enabled`),
  ].filter((button) => button.offsetParent);
  event.preventDefault();
  buttons.at((buttons.indexOf(from) + STEPS[event.key]) % buttons.length)?.focus();
}

/** After a move, take the focus to the next choice, or to the news while there is none. */
export function handOnFocus(board: Element): void {
  const held = document.activeElement;
  const stale = !held || held === document.body || held.closest(".play [data-arrows], [data-news]");
  if (!pressed || !stale) return;
  const inList = pressed === "list" ? ["details[open] button"] : [];
  const found = [...inList, ...FIRST_CHOICES, "[data-news]", ".dock button"]
    .map((selector) => board.querySelector<HTMLElement>(selector))
    .find(Boolean);
  found?.focus();
}
