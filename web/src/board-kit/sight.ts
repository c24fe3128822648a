/** Brings parts of a board to where no bar, card or dock covers them. */

const MARGIN = 10;

/** Sent up from a part, so that a map which holds it can pan. Its detail is all the parts. */
export const WANTED_IN_SIGHT = "wantedinsight";

type Box = Record<"top" | "bottom" | "left" | "right", number>;

/** Shows all the parts or, where they do not fit, as many as do from the first on. */
export function bringIntoSight(parts: Element[]): void {
  const drawn = parts.filter((part) => part.checkVisibility());
  const inCover = drawn.filter((part) => part.closest("[data-covers]"));
  const onBoard = drawn.filter((part) => !inCover.includes(part));
  for (const part of inCover.reverse())
    part.scrollIntoView({ block: "nearest", inline: "nearest" });

  const onMap = onBoard.filter((part) => part.closest("[role=application]"));
  onMap[0]?.dispatchEvent(new CustomEvent(WANTED_IN_SIGHT, { bubbles: true, detail: onMap }));
  for (const part of onBoard.reverse()) {
    const whole = part.closest("[role=application]") ?? part;
    const scrolled = scrollY;
    whole.scrollIntoView({ block: "nearest", inline: "nearest" }); // A row may scroll sideways.
    scrollTo(scrollX, scrolled);
    scrollClear(() => whole.getBoundingClientRect());
  }
}

/** Shows what the selected move uses, which a board marks with `.selected` or `data-selected`. */
export function bringSelectionIntoSight(): void {
  bringIntoSight([...document.querySelectorAll("main .play :is(.selected, [data-selected])")]);
}

/** Scrolls the page as little as will leave a box uncovered. Of a tall box, it shows the top. */
export function scrollClear(measure: () => Box): void {
  // Twice, because a sticky cover moves with the first scroll.
  for (let pass = 0; pass < 2; pass++) {
    const box = measure();
    let [top, bottom] = [0, innerHeight];
    /** Where the covers above will end once the page has scrolled down and they have stuck. */
    let stuck = 0;
    for (const cover of document.querySelectorAll("[data-covers]")) {
      const rim = cover.getBoundingClientRect();
      if (!rim.height || rim.right <= box.left || rim.left >= box.right) continue;
      const style = getComputedStyle(cover);
      if (!cover.matches(".dock")) {
        const rise = style.position === "sticky" ? rim.top - parseFloat(style.top) || 0 : 0;
        top = Math.max(top, rim.bottom);
        stuck = Math.max(stuck, rim.bottom - Math.max(0, rise));
      } else if (style.position === "fixed" || box.top < rim.bottom) {
        // On a laptop the dock stops at the foot of the board, and covers nothing below that.
        bottom = Math.min(bottom, rim.top);
      }
    }
    const margin = Math.max(0, Math.min(MARGIN, (bottom - top - (box.bottom - box.top)) / 2));
    if (box.top >= top - 1 && box.bottom <= bottom + 1) continue;
    const most = box.top - margin - (box.top < top - 1 ? top : stuck);
    scrollBy(0, Math.min(most, Math.max(0, box.bottom - bottom + margin)));
  }
}
