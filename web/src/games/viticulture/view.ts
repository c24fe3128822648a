/** The shape of a view (docs/viticulture.md). */

import type { GameEvent } from "../../api/types";
import type { Turn } from "../../board-kit/types";

export type Deck = "vine" | "summer" | "order" | "winter";

export interface Card {
  id: string;
  deck: Deck;
  red?: number;
  white?: number;
  needs?: string[];
  wines?: string[];
  points?: number;
  residual?: number;
  /** For an order in one's own hand: the wine that meets each of its wines, or null. */
  fits?: (string | null)[];
}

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

export interface Player {
  lira: number;
  points: number;
  sources: Record<string, number>;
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
  cards: Record<Deck, number>;
  hand: Card[] | null;
}

export interface Worker {
  /** Null for the Automa's. */
  seat: number | null;
  action: string;
  space: string;
  grande: boolean;
}

export interface Decision {
  label?: string;
  costs_point?: boolean;
  /** For each choice of a card, why it is closed. */
  choices?: GameEvent[][];
  /** For each visitor in hand, why it cannot be played. */
  closed?: Record<string, GameEvent[]>;
  deck?: Deck;
  left?: number;
  prices?: Record<string, number>;
  wanted?: string;
}

export interface View {
  step: string;
  year: number;
  season: string;
  last_year: boolean;
  goal: number;
  first: number;
  open_spaces: number;
  prices: Record<string, number>;
  workers: Worker[];
  players: Player[];
  decks: { id: Deck; count: number; discards: Card[] }[];
  in_play: Card[];
  shown: Card[];
  decision: Decision;
  solo: { automa_points: number; years: number; tokens: number; rows_used: number[] } | null;
}

export interface Preview {
  events: GameEvent[];
}

export type PlayerTurn = Turn<Preview>;
