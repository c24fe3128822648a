/** Outlines the parts of a board that some selectors match, and brings them into sight. */

import type { Attachment } from "svelte/attachments";
import { bringIntoSight } from "../board-kit/sight";

const HIGHLIGHTED = "data-pointed";
const SHORT = "(max-width: 899px) and (max-height: 700px), (max-height: 500px)";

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

    // The card and the dock take a few frames to settle. Once the learner acts, the page is theirs.
    let frame = 0;
    const sizes = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => {
        // A short phone has no room for the top bar as well as the card, the board and the dock.
        const bar = root.querySelector<HTMLElement>("header[data-covers]");
        scrollTo(0, bar && selectors.length && matchMedia(SHORT).matches ? bar.offsetHeight : 0);
        bringIntoSight(found());
      });
    });
    for (const part of [root, ...root.querySelectorAll("[data-covers]")]) sizes.observe(part);
    const listening = new AbortController();
    for (const act of ["pointerdown", "keydown", "wheel"]) {
      addEventListener(act, () => sizes.disconnect(), { capture: true, signal: listening.signal });
    }
    return () => {
      listening.abort();
      sizes.disconnect();
      watcher.disconnect();
      cancelAnimationFrame(frame);
      mark([]);
    };
  };
}
