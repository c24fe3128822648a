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
/**
 * One of the two actions of a stop, as it would be on arriving there.
 */
export interface ActionPreview {
  id: string;
  closed?: string;
}
export interface CalligraphyCard {
  id: string;
  points: number | null;
}
export interface CardFact {
  id: string;
  rule: string;
}
/**
 * The expansion's components that the rule reference lists.
 */
export interface CrossroadsFacts {
  travellers: TravellerFact[];
  amulets: CardFact[];
  legends: LegendFact[];
  calligraphy: CardFact[];
}
export interface TravellerFact {
  id: string;
  coins: number;
  rule: string;
}
export interface LegendFact {
  id: string;
  sort: string;
  price: number;
  rule: string;
}
export interface CrossroadsPlayer {
  cherry_trees: number;
  bathhouses: number;
  legends: OwnedLegend[];
  amulets: (string | null)[];
  calligraphy: (CalligraphyCard | null)[];
}
export interface OwnedLegend {
  id: string;
  sort: string;
  price: number;
  points: number;
}
export interface CrossroadsView {
  players: CrossroadsPlayer[];
  stacks: StackSizes;
  legends: Legend[];
  looking_at: string[];
  actions_at: {
    [k: string]: string[];
  };
  actions_taken: string[];
  both_actions: boolean;
  bought_amulet: boolean;
  paying_with: string | null;
  die: number | null;
}
/**
 * How many cards are left, by the action that takes one.
 */
export interface StackSizes {
  cherry: number;
  bathhouse: number;
  amulet: number;
  legend: number;
  calligraphy: number;
}
/**
 * A legendary object.
 */
export interface Legend {
  id: string;
  sort: string;
  price: number;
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
  crossroads: CrossroadsFacts;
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
  actions?: ActionPreview[];
  amulet?: string;
  so_far?: number;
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
  crossroads?: CrossroadsView;
}
