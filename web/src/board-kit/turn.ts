/** Builds the `Turn` for a position that is not at a table, as in a lesson or a review. */

import type { Refusal, Turn } from "./types";

interface TurnControls {
  selected: string | null;
  refusal: Refusal | null;
  choose(move: string | null): void;
  /** Make a move, legal or not. After a refusal, `otherwise` is to be the selection. */
  send(move: string, otherwise: string | null): void;
}

export function createTurn(
  { moves, previews }: Pick<Turn, "moves" | "previews">,
  controls: TurnControls,
): Turn {
  const { selected, refusal, choose, send } = controls;
  const select = (move: string | null, keep = false) =>
    move === null || moves.includes(move) ? choose(move) : send(move, keep ? selected : null);
  const make = (move: string | null) => move !== null && send(move, null);
  return {
    moves,
    previews,
    selected,
    refusal,
    select,
    make,
    confirm: () => make(selected),
    pick: (move) => (move === selected ? make(move) : select(move)),
  };
}
