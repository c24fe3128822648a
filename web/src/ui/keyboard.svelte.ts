/** Playing without a pointer: the arrows move the focus in a group, and it follows the game. */

import { tick } from "svelte";
import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";

type Point = [number, number];

export const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const LOST = "body, :disabled";
/** Where the focus waits while there is nothing to choose. */
const REST = "[data-rest]";
const LISTED = "details[open] [data-move]";
const STOP = ":is(button, input, select, [tabindex]):not(:disabled, [tabindex='-1'], [inert] *)";
/** The last moves head the dock, but are no part of the decision. */
const ANY_CONTROL = [`.dock ${STOP}:not(.recap *)`, `.play ${STOP}:not(.recap *)`];

/** Where the last key was pressed, or null if a pointer has been used since. */
let pressed: "list" | "board" | null = null;
addEventListener("pointerdown", () => (pressed = null), true);
addEventListener(
  "keydown",
  ({ target }) => (pressed = (target as Element).closest?.("details") ? "list" : "board"),
  true,
);

function shown(within: ParentNode, selector: string): HTMLElement[] {
  const all = [...within.querySelectorAll<HTMLElement>(selector)];
  return all.filter((each) => each.getClientRects().length);
}

/** Focus the first part of the board that is shown, trying each selector in turn. */
export function focusFirst(...selectors: string[]): void {
  for (const selector of selectors) {
    const [first] = shown(document, `main ${selector}`);
    if (first) return first.focus();
  }
}

function keyboardIsAt(selector: string): boolean {
  return pressed !== null && !!document.activeElement?.matches(selector);
}

/** If the control that was used has gone, give the focus to the `best`, or else to the first. */
export function regainFocus(...best: string[]): void {
  if (keyboardIsAt(LOST)) focusFirst(...best, ...ANY_CONTROL);
}

interface Decision {
  /** Changes with each position, and not as a choice is selected. */
  positionKey: unknown;
  due: boolean;
  /** The controls that outlast their move, and would hold the focus back from the next choice. */
  spent: string;
  /** The controls to start from, the best first. */
  choices?: string[];
}

/** Take the focus to each new decision, and to rest in between. Call it as a board is set up. */
export function keepFocus(decision: () => Decision): void {
  const { positionKey, due, spent, choices = [] } = $derived(decision());
  let hasPlayed = false; // In a replay, the focus is left alone.

  function moveFocus() {
    if (!keyboardIsAt(`${LOST}, ${REST}, ${spent}`)) return;
    if (due) focusFirst(...(pressed === "list" ? [LISTED] : []), ...choices, ...ANY_CONTROL);
    else focusFirst(REST);
    regainFocus();
  }

  $effect(() => {
    void positionKey;
    hasPlayed = due || hasPlayed;
    if (hasPlayed) void tick().then(moveFocus);
  });
}

/** The number of the nearest point that way, if any. `lean` picks a side between two as near. */
export function nearest(points: Point[], from: number, [dx, dy]: Point, lean = 0): number {
  const [x, y] = points[from];
  const far = points.map(([across, down]) => {
    const along = (across - x) * dx + (down - y) * dy;
    const aside = (across - x) * Math.abs(dy) + (down - y) * Math.abs(dx);
    return along < 1 ? Infinity : along + 2 * Math.abs(aside) - lean * aside;
  });
  const least = Math.min(...far);
  return least < Infinity ? far.indexOf(least) : from;
}

type Order = (members: HTMLElement[], from: number, arrow: Point) => number;

const inTurn: Order = (members, from, [dx, dy]) => (from + dx + dy) % members.length;

const byPlace: Order = (members, from, arrow) => {
  const boxes = members.map((each) => each.getBoundingClientRect());
  const corners = boxes.map(({ x, y }): Point => [x, y]);
  return nearest(corners, from, arrow);
};

/**
 * The arrow keys, Home and End move the focus among a group's members, so it needs one tab stop.
 */
export function arrows(members = "button:enabled", order = inTurn): Attachment<Element> {
  return (group) =>
    on(group, "keydown", (event) => {
      const { key, altKey, metaKey, target } = event as KeyboardEvent;
      const end = { Home: 0, End: -1 }[key];
      if ((end === undefined && !ARROWS[key]) || altKey || metaKey) return;
      const all = shown(group, members);
      const from = all.indexOf(target as HTMLElement);
      if (from < 0) return;
      event.preventDefault();
      event.stopPropagation();
      all.at(end ?? order(all, from, ARROWS[key]))?.focus();
    });
}

/** Makes the buttons of a toolbar one tab stop, with arrows that go the way they point. */
export const rovingTabStop: Attachment<HTMLElement> = (toolbar) => {
  function settle() {
    const all = [...toolbar.querySelectorAll("button")];
    const stop =
      all.find((each) => each === document.activeElement) ??
      all.find((each) => each.ariaPressed === "true") ??
      all[0];
    for (const each of all) each.tabIndex = each === stop ? 0 : -1;
  }
  const watcher = new MutationObserver(settle);
  watcher.observe(toolbar, { childList: true, subtree: true, attributeFilter: ["aria-pressed"] });
  toolbar.addEventListener("focusin", settle);
  const stopSteering = arrows("button", byPlace)(toolbar);
  settle();
  return () => {
    watcher.disconnect();
    stopSteering?.();
  };
};
