/** Spaces and moves in words. */

import type { View } from "../../../api/generated/tokaido";
import type { Translate } from "../../../i18n/messages.svelte";
import { seatOf } from "../view";

function city(view: Pick<View, "road">, space: number, say: Translate): string | undefined {
  if (space === 0) return say("kyoto");
  if (space === view.road.length - 1) return say("edo");
}

/** The post station that a space stands for, or the city at either end. */
export function stationName(view: Pick<View, "road">, space: number, say: Translate): string {
  return city(view, space, say) ?? say(`station-${space}`);
}

/** A space by its kind and its station: "Farm at Seki". */
export function fullName(
  view: Pick<View, "road">,
  space: number,
  say: Translate,
  key = "stop-at",
): string {
  const { stop } = view.road[space];
  return city(view, space, say) ?? say(key, { stop, town: stationName(view, space, say) });
}

/** A place as it is written inside a sentence. */
export function placePhrase(view: View, space: number, say: Translate): string {
  return fullName(view, space, say, "the-stop");
}

export function pawnName(view: View, pawn: number, say: Translate): string {
  const seat = seatOf(view, pawn);
  return seat === null ? say("neutral") : say("name", { seat });
}

/** A space for someone who cannot see it: what it is, its new action and how many it holds. */
export function spaceLabel(
  view: Pick<View, "road">,
  space: number,
  action: string | undefined,
  say: Translate,
): string {
  return [
    say("space", { space, place: fullName(view, space, say) }),
    ...(action ? [say("or-action", { action })] : []),
    ...(view.road[space].room === 2 ? [say("holds-two")] : []),
  ].join(say("separator"));
}

/** The pawns on a space, worded to follow its label. */
export function whoIsOn(view: View, space: number, say: Translate): string {
  return view.pawns
    .map((each, pawn) => (each.space === space ? say("separator") + pawnName(view, pawn, say) : ""))
    .join("");
}

export function describe(move: string, view: View, say: Translate): string {
  const [verb, ...things] = move.split(" ");
  const [thing] = things;
  if (view.step === "wager") return say(thing === "nothing" ? "move-wager-nothing" : "move-wager");
  if (thing === "nothing") return say(`move-${verb}-nothing`);
  const values: Record<string, () => Record<string, unknown>> = {
    go: () => ({
      steps: Math.abs(+thing - view.pawns[view.pawn].space),
      place: fullName(view, +thing, say),
    }),
    neutral: () => values.go(),
    keep: () => ({ traveller: thing }),
    buy: () => ({ souvenir: things }),
    donate: () => ({ count: +thing }),
    meet: () => ({ encounter: thing }),
    view: () => ({ panorama: thing }),
    eat: () => ({ meal: thing }),
    choose: () => ({ action: thing }),
    take: () => ({ card: say(`${view.step}-${thing}`) }),
    use: () => ({ amulet: thing }),
  };
  return say(`move-${verb}`, values[verb]?.());
}
