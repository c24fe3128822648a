/** Scrolls the map inside its frame, and leaves the page where it is. */

/** The pixels kept round a part, so that some of its area shows too. */
const MARGIN = 14;

export function isWithin(frame: Element, part: Element): boolean {
  const [rim, { left, right, top, bottom }] = [frame, part].map((each) =>
    each.getBoundingClientRect(),
  );
  return left >= rim.left && right <= rim.right && top >= rim.top && bottom <= rim.bottom;
}

/** Shows all the parts or, where they do not fit, as many as do from the first on. */
export function scrollWithin(frame: Element, parts: Element[]): void {
  for (const part of parts.toReversed()) {
    const [rim, box] = [frame, part].map((each) => each.getBoundingClientRect());
    frame.scrollBy(
      Math.min(box.left - rim.left - MARGIN, Math.max(0, box.right - rim.right + MARGIN)),
      Math.min(box.top - rim.top - MARGIN, Math.max(0, box.bottom - rim.bottom + MARGIN)),
    );
  }
}
