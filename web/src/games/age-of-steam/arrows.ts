/** Moving by arrow keys: over the map's hexes, and among many buttons that share one tab stop. */

import type { Attachment } from "svelte/attachments";
import type { Point } from "./geometry";

export const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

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

/** Makes the buttons of a toolbar one tab stop. */
export const roving: Attachment<HTMLElement> = (toolbar) => {
  const buttons = () => [...toolbar.querySelectorAll("button")];
  function settle() {
    const all = buttons();
    const stop =
      all.find((each) => each === document.activeElement) ??
      all.find((each) => each.ariaPressed === "true") ??
      all[0];
    for (const each of all) each.tabIndex = each === stop ? 0 : -1;
  }
  function onkeydown(event: KeyboardEvent) {
    const all = buttons();
    const from = all.indexOf(event.target as HTMLButtonElement);
    if (from < 0 || !ARROWS[event.key]) return;
    const boxes = all.map((each) => each.getBoundingClientRect());
    const corners = boxes.map(({ x, y }): Point => [x, y]);
    all[nearest(corners, from, ARROWS[event.key])].focus();
    event.preventDefault();
    event.stopPropagation();
  }
  const watcher = new MutationObserver(settle);
  watcher.observe(toolbar, { childList: true, subtree: true, attributeFilter: ["aria-pressed"] });
  toolbar.addEventListener("focusin", settle);
  toolbar.addEventListener("keydown", onkeydown);
  settle();
  return () => watcher.disconnect();
};
