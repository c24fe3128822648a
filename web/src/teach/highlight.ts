/** Outlines the parts of a board that some selectors match, and brings the first into sight. */

import type { Attachment } from "svelte/attachments";

const HIGHLIGHTED = "data-pointed";
const MARGIN = 14;

export function highlight(selectors: string[]): Attachment<HTMLElement> {
  return (root) => {
    const found = () =>
      selectors.flatMap((each) => [...root.querySelectorAll(`main :is(${each})`)]);
    const mark = (wanted: Element[]) => {
      for (const part of root.querySelectorAll(`[${HIGHLIGHTED}]`)) {
        if (!wanted.includes(part)) part.removeAttribute(HIGHLIGHTED);
      }
      for (const part of wanted) part.toggleAttribute(HIGHLIGHTED, true);
    };
    const watcher = new MutationObserver(() => mark(found()));
    watcher.observe(root, { childList: true, subtree: true, attributeFilter: ["data-about"] });
    mark(found());
    const frame = requestAnimationFrame(() => reveal(found()[0]));
    return () => {
      watcher.disconnect();
      cancelAnimationFrame(frame);
      mark([]);
    };
  };
}

/** Scroll a part to where no bar or dock covers it. */
function reveal(part?: Element): void {
  if (!part || part.closest("[data-covers]")) {
    scrollTo(0, 0);
    part?.scrollIntoView({ block: "nearest", inline: "nearest" });
    return;
  }
  scrollTo(0, 0);
  part.scrollIntoView({ block: "nearest", inline: "nearest" });
  // Twice, because a sticky cover moves with the first scroll.
  for (let pass = 0; pass < 2; pass++) {
    const box = part.getBoundingClientRect();
    let [top, bottom] = [0, innerHeight];
    for (const cover of document.querySelectorAll("[data-covers]")) {
      const rim = cover.getBoundingClientRect();
      if (!rim.height || rim.right <= box.left || rim.left >= box.right) continue;
      if (cover.matches(".dock")) bottom = rim.top > box.top - rim.height ? rim.top : bottom;
      else top = Math.max(top, rim.bottom);
    }
    const above = box.top - top - MARGIN;
    scrollBy(0, Math.min(above, Math.max(0, box.bottom - bottom + MARGIN)));
  }
}
