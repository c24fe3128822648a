// Generated from the `types.py` modules by scripts/generate-types. Do not edit.

/**
 * @minItems 3
 * @maxItems 3
 */
export type Triple = [number, number, number];
/**
 * @minItems 2
 * @maxItems 2
 */
export type Point = [number, number];

export interface Area {
  cubes: Triple;
  capacity: number;
  changes: Triple;
  id: string;
  names: AreaNames;
  centre: Point;
  outline: Point[];
  coastal: boolean;
  neighbours: string[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  printed: [number, number];
  empty: boolean;
  mine: number | null;
  pieces: string[];
}
export interface AreaNames {
  en: string;
  ja: string;
}
export interface AreaEntry {
  centre: Point;
  outline?: Point[];
  name: string;
  name_ja: string;
  coastal: boolean;
  tin: number;
  copper: number;
  neighbours: string[];
}
export interface Band {
  from?: number;
  to?: number;
  price: number;
}
export interface Beyond {
  outline: Point[];
}
/**
 * All that a data file holds, with every key and value in its usual spelling.
 */
export interface BoardFile {
  dice: {
    [k: string]: number[];
  };
  prices: {
    [k: string]: Band[];
  };
  pumps: Pumps;
  investments: Investments;
  areas: {
    [k: string]: AreaEntry;
  };
  beyond?: Beyond;
}
export interface Pumps {
  stacks: number[];
}
export interface Investments {
  rows: Row[];
}
export interface Row {
  cost: number;
  points: number[];
}
/**
 * Something that a move throws away, as the message `caution-KEY`.
 */
export interface Caution {
  key: string;
  values: {
    [k: string]: number;
  };
}
export interface Contents {
  cubes: Triple;
  capacity: number;
  changes: Triple;
}
/**
 * What the teaching pages draw their pictures from.
 */
export interface Facts {
  file: BoardFile;
  moved: {
    [k: string]: Place;
  };
  beyond: Point[];
  supply: {
    [k: string]: number[];
  };
}
export interface Place {
  centre: Point;
  outline?: Point[];
}
/**
 * What a move changes for the actor. A cost is negative money, and positive time.
 */
export interface Gain {
  money?: number;
  time?: number;
  points?: number;
}
export interface InvestmentRow {
  cost: number;
  points: number[];
  cubes: number[][];
}
export interface Player {
  money: number;
  time: number;
  passed: boolean;
  bidding: boolean;
  mines_left: number;
  cubes_left: number;
  tin: number;
  copper: number;
  ore_worth: number;
  ore_in_mines: number;
  points: number;
  sources: {
    [k: string]: number;
  };
}
/**
 * A bid's preview is of winning the auction, and leaves out the sum bid.
 */
export interface Preview {
  money?: number;
  time?: number;
  points?: number;
  money_left?: number;
  time_left?: number;
  cautions?: Caution[];
  areas?: {
    [k: string]: Contents;
  };
  worth?: number;
  least?: number;
  most?: number;
  most_to_dig?: number;
}
export interface Price {
  ore: string;
  prices: number[];
  tops: number[];
  roll: PriceRoll | null;
}
export interface PriceRoll {
  dice: Triple;
  for_round: number;
  for_last_price: number;
  total: number;
  price: number;
}
/**
 * Nothing is hidden, so every seat and spectator has the same view.
 */
export interface View {
  step: string;
  round: number;
  areas: Area[];
  beyond: Point[];
  adits: [string, string][];
  players: Player[];
  track: number[];
  order: number[];
  last_action: boolean;
  dice: number[][];
  prices: Price[];
  display: {
    [k: string]: number;
  };
  stacks: number[];
  times: {
    [k: string]: number;
  };
  pumps: number;
  area: string | null;
  high_bid: number;
  high_bidder: number | null;
  investments: InvestmentRow[];
  figures: {
    [k: string]: number;
  };
}
