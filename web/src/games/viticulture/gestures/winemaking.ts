/** Choosing the grapes for a wine, either grape by grape or by the wine that they give. */

import { valueOf } from "../describe/moves";
import type { PlayerTurn } from "../view";

export const grapesOf = (move: string) => move.split(" ").slice(1);

/** The wine that a move makes, such as `b5`, or nothing if the move makes none. */
export function wineOf(move: string, turn: PlayerTurn): string | undefined {
  const made = turn.previews[move]?.events.find(({ key }) => key === "makes")?.values;
  return made && `${String(made.wine)[0]}${made.value}`;
}

/** Each wine that can be made, with the move that uses the least value in grapes. */
export function cheapestWines(turn: PlayerTurn): [wine: string, move: string][] {
  const total = (move: string) => grapesOf(move).reduce((sum, grape) => sum + valueOf(grape), 0);
  const cheapest = new Map<string, string>();
  for (const move of turn.moves) {
    const wine = wineOf(move, turn);
    const known = wine && cheapest.get(wine);
    if (wine && (!known || total(move) < total(known))) cheapest.set(wine, move);
  }
  return [...cheapest];
}

/** The move for some grapes, or null if the notation has none for them. */
export function moveForGrapes(grapes: string[]): string | null {
  const mixed = new Set(grapes.map((grape) => grape[0])).size > 1;
  return grapes.length === 1 || (mixed && grapes.length <= 3) ? `make ${grapes.join(" ")}` : null;
}
