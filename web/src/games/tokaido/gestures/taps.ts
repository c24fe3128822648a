/** What a tap on the road or on a card does. Whether a move is legal is for the backend to say. */

import type { View } from "../../../api/generated/tokaido";
import type { Turn } from "../../../board-kit/types";
import type { Availability } from "../view";

/** The part of a card that a tap needs. Only a souvenir has a `kind`. */
type Tappable = { move: string; kind?: string };

/** The move that takes the pawn in play, a player's or the neutral one, to a space. */
export function moveToSpace(view: View, space: number): string {
  return `${view.step} ${space}`;
}

export function spaceAvailability(view: View, turn: Turn | null, space: number): Availability {
  if (!turn) return "plain";
  const move = moveToSpace(view, space);
  if (turn.selected === move) return "selected";
  return turn.moves.includes(move) ? "open" : "barred";
}

/** A menu can hold one dish twice, so `lastTapped` says which of the two cards is meant. */
export function isCardChosen(
  cards: Tappable[],
  index: number,
  turn: Turn | null,
  lastTapped: number,
): boolean {
  const card = cards[index];
  const selected = turn?.selected ?? null;
  if (card.kind) return basketOf(selected).includes(basketOf(card.move)[0]);
  return selected === card.move && (cards[lastTapped]?.move !== selected || lastTapped === index);
}

/** A souvenir goes into the purchase or out of it. Any other card is selected, and then confirmed. */
export function tapCard(cards: Tappable[], index: number, turn: Turn, lastTapped: number): void {
  const card = cards[index];
  if (card.kind) turn.select(toggled(turn.selected, basketOf(card.move)[0]), true);
  else if (isCardChosen(cards, index, turn, lastTapped)) turn.confirm();
  else turn.select(card.move);
}

/** The souvenirs that a move buys. */
function basketOf(move: string | null): string[] {
  return move?.startsWith("buy ") && move !== "buy nothing" ? move.split(" ").slice(1) : [];
}

/** The purchase that results from adding one card to another purchase, or taking it out. */
function toggled(purchase: string | null, card: string): string | null {
  const basket = basketOf(purchase);
  const next = basket.includes(card) ? basket.filter((id) => id !== card) : [...basket, card];
  return next.length ? `buy ${next.sort().join(" ")}` : null;
}
