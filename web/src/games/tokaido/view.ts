/** A Tokaido view as the server sends it (docs/tokaido.md). */

export interface Meal {
  id: string;
  price: number;
}

export interface Souvenir extends Meal {
  kind: string;
}

export interface PanoramaCards {
  id: string;
  cards: number;
  length: number;
}

export interface Player {
  traveller: string | null;
  coins: number;
  points: number;
  sources: Record<string, number>;
  panoramas: PanoramaCards[];
  sets: { cards: Souvenir[]; points: number }[];
  meals: Meal[];
  springs: number[];
  encounters: (string | null)[];
  achievements: string[];
}

export interface View {
  step: string;
  pawn: number;
  start: number;
  road: { stop: string; room: number }[];
  /** The players' pawns by seat, then the neutral one if there is one. */
  pawns: { space: number; slot: number; donated: number; temple_points: number }[];
  players: Player[];
  achievements: { id: string; holders: number[]; leaders: number[]; best: number }[];
  piles: Record<"meals" | "souvenirs" | "encounters" | "springs", number>;
  wares: Souvenir[];
  menu_size: number;
  menu: Meal[] | null;
  offer: Meal | null;
  drawn: string[];
  tiles: { id: string; coins: number }[];
}

export interface Gain {
  coins?: number;
  points?: number;
}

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
