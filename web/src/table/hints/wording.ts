/** Words the reasons and the verdict of a hint. */

import type { Explained, Hint } from "../../api/generated/payloads";
import type { Translate } from "../../i18n/messages.svelte";

/** Below this many points, a gap is given to a tenth. */
const SMALL_GAP = 3;

export function sentences(reasons: Explained["reasons"], say: Translate): string {
  return reasons
    .map(({ key, values }) => say(`reason-${key}`, values))
    .join(say("between-sentences"));
}

/** A gain or a loss, with as many signs as its weight. */
export function signs(weight: number): string {
  return (weight > 0 ? "+" : "−").repeat(Math.abs(weight));
}

/** How a hint stands to the best, which has the number 0. A gap within the noise gets no figure. */
export function verdict(
  { equal, behind }: Pick<Hint, "equal" | "behind">,
  number: number,
  say: Translate,
): string {
  if (!number) return say(equal ? "equal-first" : "first-choice");
  if (equal) return say("equal-to-first");
  return say("points-behind", { points: behind < SMALL_GAP ? behind : Math.round(behind) });
}
