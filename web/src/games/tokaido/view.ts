/** Finds things in a Tokaido view. The view's types are generated from Python. */

import type { Preview, View } from "../../api/generated/tokaido";

/** Whether a space or a card may be chosen. When it is not our turn, all are `plain`. */
export type Availability = "plain" | "open" | "selected" | "barred";

export const KINDS = ["small_object", "food", "clothing", "art"];

/** The seat that owns a pawn. The neutral traveller has none. */
export function seatOf(view: View, pawn: number): number | null {
  return pawn < view.players.length ? pawn : null;
}

/** Whether a pawn is about to be moved along the road. */
export function isWalking(view: View): boolean {
  return view.step === "go" || view.step === "neutral";
}

/** The coins and points that a move or an event brings. */
export type Gain = Partial<Pick<Preview, "coins" | "points">>;
