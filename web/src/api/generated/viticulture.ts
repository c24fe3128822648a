// Generated from the `types.py` modules by scripts/generate-types. Do not edit.

export type Deck = "vine" | "summer" | "order" | "winter";

/**
 * A vine has `red`, `white` and `needs`. An order has `wines`, `points` and `residual`.
 */
export interface Card {
  id: string;
  deck: Deck;
  red?: number;
  white?: number;
  needs?: string[];
  wines?: string[];
  points?: number;
  residual?: number;
  fits?: (string | null)[];
}
export interface CardCounts {
  vine: number;
  summer: number;
  order: number;
  winter: number;
}
/**
 * More about the pending decision. Which fields it has depends on the step.
 */
export interface Decision {
  label?: string;
  costs_point?: boolean;
  choices?: GameEvent[][];
  closed?: {
    [k: string]: GameEvent[];
  };
  deck?: Deck;
  left?: number;
  prices?: {
    [k: string]: number;
  };
  wanted?: string;
  deliveries?: string[][];
}
/**
 * A message key with its rule and values: an event, or the reason for a refusal.
 */
export interface GameEvent {
  key: string;
  rule: string;
  values: {
    [k: string]: any;
  };
}
export interface Facts {
  cards: ListedCard[];
  parents: Parent[];
  automa: string[][];
}
export interface ListedCard {
  id: string;
  deck: Deck;
  red?: number;
  white?: number;
  needs?: string[];
  wines?: string[];
  points?: number;
  residual?: number;
  fits?: (string | null)[];
  rule: string;
  copies?: number;
}
/**
 * A mama has `draws`. A papa has a `gift`, and the lira that may be taken `instead`.
 */
export interface Parent {
  id: string;
  lira: number;
  draws?: Deck[];
  gift?: string;
  instead?: number;
}
export interface Field {
  capacity: number;
  vines: Card[];
  red: number;
  white: number;
  sold: boolean;
  harvested: boolean;
}
export interface Pile {
  id: Deck;
  count: number;
  discards: Card[];
}
export interface Player {
  lira: number;
  points: number;
  sources: {
    [k: string]: number;
  };
  residual: number;
  row: number | null;
  passed: boolean;
  workers: number;
  idle: number;
  grande_idle: boolean;
  trainees: number;
  temporary: boolean;
  structures: string[];
  used: string[];
  fields: Field[];
  grapes: string[];
  wines: string[];
  cap: number;
  parents: Parent[];
  offers: Parent[] | null;
  cards: CardCounts;
  hand: Card[] | null;
  pledged: string[];
}
export interface Preview {
  events: GameEvent[];
  warnings?: GameEvent[];
}
export interface Solo {
  automa_points: number;
  years: number;
  tokens: number;
  rows_used: number[];
}
export interface View {
  step: string;
  year: number;
  season: string;
  last_year: boolean;
  goal: number;
  first: number;
  open_spaces: number;
  prices: {
    [k: string]: number;
  };
  workers: Worker[];
  players: Player[];
  decks: Pile[];
  in_play: Card[];
  shown: Card[];
  decision: Decision;
  solo: Solo | null;
}
export interface Worker {
  seat: number | null;
  action: string;
  space: string;
  grande: boolean;
}
