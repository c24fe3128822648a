// Generated from the `types.py` modules by scripts/generate-types. Do not edit.

export interface Achievement {
  id: string;
  holders: number[];
  leaders: number[];
  best: number;
}
export interface AchievementFact {
  id: string;
}
export interface EncounterFact {
  id: string;
  copies: number;
}
/**
 * The components that the rule reference lists.
 */
export interface Facts {
  travellers: Tile[];
  meals: MealFact[];
  souvenirs: Souvenir[];
  encounters: EncounterFact[];
  springs: SpringFact[];
  panoramas: PanoramaFact[];
  achievements: AchievementFact[];
}
/**
 * A traveller's tile.
 */
export interface Tile {
  id: string;
  coins: number;
}
export interface MealFact {
  id: string;
  price: number;
  copies: number;
}
export interface Souvenir {
  id: string;
  kind: string;
  price: number;
}
export interface SpringFact {
  id: number;
  copies: number;
}
export interface PanoramaFact {
  id: string;
  length: number;
}
export interface Meal {
  id: string;
  price: number;
}
export interface PanoramaCards {
  id: string;
  cards: number;
  length: number;
}
export interface Pawn {
  space: number;
  slot: number;
  donated: number;
  temple_points: number;
}
export interface PileSizes {
  meals: number;
  souvenirs: number;
  encounters: number;
  springs: number;
}
export interface Player {
  traveller: string | null;
  coins: number;
  points: number;
  sources: {
    [k: string]: number;
  };
  panoramas: PanoramaCards[];
  sets: SouvenirSet[];
  meals: Meal[];
  springs: number[];
  encounters: (string | null)[];
  achievements: string[];
}
export interface SouvenirSet {
  cards: Souvenir[];
  points: number;
}
/**
 * What a move itself brings, before any card is drawn.
 */
export interface Preview {
  coins: number;
  points: number;
  achievement?: string;
  temple_points?: number;
  warning?: string;
}
export interface Space {
  stop: string;
  room: number;
}
export interface View {
  step: string;
  pawn: number;
  start: number;
  road: Space[];
  pawns: Pawn[];
  players: Player[];
  achievements: Achievement[];
  piles: PileSizes;
  wares: Souvenir[];
  menu_size: number;
  menu: Meal[] | null;
  offer: Meal | null;
  drawn: string[];
  tiles: Tile[];
  extra_travellers?: string[];
}
