/**
 * Makes a double tap count as one tap, on every page. Its second tap would land on whatever the
 * first brought up: the next player's button, a new dialog, or a move that is not yet previewed.
 *
 * A control that is meant to be tapped again and again, such as a plus button, has `data-repeats`.
 */

/** From the end of one tap to the start of the next. Nobody reads a preview in less. */
const GAP_MS = 320;
const REACH_PX = 24;
const REPEATS = "[data-repeats], textarea, input:not([type=checkbox], [type=radio])";

export interface Tap {
  x: number;
  y: number;
  time: number;
  /** The control under it, if that is one that repeats. */
  repeats: object | null;
}

export function isSecondTap(first: Tap | undefined, next: Tap): boolean {
  if (!first || (first.repeats && first.repeats === next.repeats)) return false;
  const near = Math.hypot(next.x - first.x, next.y - first.y) <= REACH_PX;
  return near && next.time - first.time < GAP_MS;
}

function tapOf({ clientX: x, clientY: y, timeStamp: time, target }: MouseEvent): Tap {
  return { x, y, time, repeats: target instanceof Element ? target.closest(REPEATS) : null };
}

/**
 * Covers the spot that a finger has just left, so that nothing there lights up or takes the focus.
 * Returns a function that uncovers it early.
 */
function cover({ x, y }: Tap): () => void {
  const patch = document.createElement("div");
  patch.id = "just-tapped";
  patch.style.cssText = `position: fixed; z-index: 1000; touch-action: manipulation;
    left: ${x - REACH_PX}px; top: ${y - REACH_PX}px; margin: 0; padding: 0;
    width: ${2 * REACH_PX}px; height: ${2 * REACH_PX}px; -webkit-tap-highlight-color: transparent`;
  const place = () => {
    // A modal dialog is above all that is outside it.
    const top = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
    if (patch.parentNode !== top) top.append(patch);
  };
  const dialogs = new MutationObserver(place);
  dialogs.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
  place();
  const uncover = () => {
    dialogs.disconnect();
    patch.remove();
  };
  setTimeout(uncover, GAP_MS);
  return uncover;
}

export function ignoreSecondTaps(): void {
  let last: Tap | undefined;
  let press: { second: boolean; mouse: boolean } | undefined;
  let uncover: (() => void) | undefined;

  function onpointerdown(event: PointerEvent) {
    press = { second: isSecondTap(last, tapOf(event)), mouse: event.pointerType === "mouse" };
  }

  function onclick(event: MouseEvent) {
    // A key, a screen reader and a label each make a click with no press of its own.
    if (!press || !event.detail) return;
    const { second, mouse } = press;
    press = undefined;
    // The system counts a mouse's clicks, by its owner's settings. Not all count a finger's.
    if (second && (!mouse || event.detail > 1)) {
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
    last = tapOf(event);
    uncover?.();
    if (!mouse && !last.repeats) uncover = cover(last);
  }

  addEventListener("pointerdown", onpointerdown, { capture: true });
  addEventListener("click", onclick, { capture: true });
}
