/** The moves that put a worker on one space, which differ by worker and by bonus. */

import type { View } from "../../../api/generated/viticulture";
import type { PlayerTurn } from "../view";

export const isPlacing = (view: View) => view.step === "place" || view.step === "plan";

export const isOnBoard = (view: View) => isPlacing(view) || ["wake", "shift"].includes(view.step);

/** The twelve main actions have spaces. The other two are one place each. */
export const hasSpaces = (action: string) => action !== "lira" && action !== "yoke";

export function variant(spot: string, bonus: boolean, grande: boolean): string {
  return spot + (bonus ? " bonus" : "") + (grande ? " grande" : "");
}

export const spotOf = (move: string) => move.replace(/ (bonus|grande)/g, "");

/** What a tap on a space means at first: a plain worker, with the bonus unless it costs a token. */
export function usualMove(spot: string, view: View, turn: PlayerTurn, idle: number): string {
  const bonuses = view.solo ? [false, true] : [true, false];
  const variants = [false, true].flatMap((grande) =>
    bonuses.map((bonus) => variant(spot, bonus, grande)),
  );
  return variants.find((move) => turn.moves.includes(move)) ?? variant(spot, false, idle === 0);
}

/** A first tap on a space selects its usual move. A second makes whichever variant is selected. */
export function tapSpace(spot: string, view: View, turn: PlayerTurn, idle: number): void {
  if (spotOf(turn.selected ?? "") === spot) turn.confirm();
  else turn.select(usualMove(spot, view, turn, idle));
}
