// Generated from the `types.py` modules by scripts/generate-types. Do not edit.

export type Owner = number | "state" | null;

export interface BlockedEdge {
  hex: string;
  edge: number;
}
export interface BuildResult {
  completes?: string[][];
  points?: number;
  forfeits?: Forfeits;
}
/**
 * What the builder gives up if the build turn ends after this move.
 */
export interface Forfeits {
  ends: boolean;
  sections: LostSection[];
  keep_one_of: number;
  links: number;
}
export interface LostSection {
  start: string;
  hex: string;
  rule: string;
}
/**
 * A column of the goods display.
 */
export interface Column {
  id: string;
  half: "light" | "dark";
  die: number;
  city: string | null;
  new_city_colour: string | null;
  boxes: (string | null)[];
}
export interface Company {
  cash: number;
  shares: number;
  income: number;
  engine: number;
  reach: number;
  bid: number;
  may_pass: boolean;
  action: string | null;
  tokens: number;
  lines: number;
  bankrupt: boolean;
  forecast: Forecast;
  sources: {
    [k: string]: number;
  };
}
/**
 * How this round's accounts will go if the income rises no further.
 */
export interface Forecast {
  cash: number;
  income: number;
  expenses: number;
  left: number;
  income_to_survive: number;
}
export interface ExtraCube {
  city: string;
  last_round: number;
}
/**
 * The components that the rule reference lists.
 */
export interface Facts {
  tiles: TileFact[];
  town_discs: number;
  new_cities: NewCityFact[];
}
export interface TileFact {
  id: string;
  kind: string;
  copies: number;
  pieces: number[][];
}
export interface NewCityFact {
  letter: string;
  colour: string;
  column: string;
}
export interface GameMap {
  name: Name;
  pointy: boolean;
  second_hand: boolean;
  land_borders: string[];
  terrain: {
    [k: string]: string;
  };
  printed_costs: {
    [k: string]: number;
  };
  blocked: BlockedEdge[];
  special_links: SpecialLink[];
}
export interface Name {
  en: string;
  ja: string;
}
export interface SpecialLink {
  id: string;
  stops: string[];
  cost: number;
  ferry: boolean;
}
export interface Link {
  owner: Owner;
  stops: string[];
  pieces: Piece[];
  special: string | null;
}
/**
 * One path of track. With a single edge, it is a town's exit.
 */
export interface Piece {
  hex: string;
  edges: number[];
}
/**
 * The fields that only some maps add to the view.
 */
export interface MapFields {
  discs?: number;
  port_closes?: number;
  effects?: {
    [k: string]: string;
  };
  move_turns?: number;
  whole_links?: boolean;
  first_players?: number[];
  water_edges?: {
    [k: string]: number[];
  };
  war_round?: number;
  extra_cube?: ExtraCube;
}
/**
 * The cheapest track between two stops.
 */
export interface Offer {
  completes?: string[][];
  points?: number;
  forfeits?: Forfeits;
  stops: string[];
  tiles: Tile[];
  now: number;
  cost: number;
  total: number;
  forecast: Forecast;
}
export interface Tile {
  hex: string;
  move: string;
  pieces: number[][];
}
/**
 * What a move would cost and bring. Most moves have only `cost` and `forecast`.
 */
export interface Preview {
  completes?: string[][];
  points?: number;
  forfeits?: Forfeits;
  cost?: number;
  forecast?: Forecast;
  rank?: number;
  tiles?: PricedTile[];
  hex?: string;
  move?: string;
  tile?: string;
  pieces?: number[][] | Piece[];
  lapsing?: number;
  offers?: Offer[];
  routes?: Route[];
  link?: Link;
  cash?: number;
  tokens?: number;
  engine?: number;
  useless?: boolean;
  could?: string[];
}
export interface PricedTile {
  hex: string;
  move: string;
  pieces: number[][];
  completes?: string[][];
  points?: number;
  forfeits?: Forfeits;
  tile: string;
  cost: number;
  forecast: Forecast;
}
export interface Route {
  stops: string[];
  owners: Owner[];
  gains: number[];
  moves: string[];
  cost: number;
  forecast: Forecast;
}
/**
 * Unfinished track.
 */
export interface Section {
  owner: Owner;
  pieces: Piece[];
}
export interface Stop {
  id: string;
  name: Name;
  hex: string;
  colour: string | null;
  also_accepts?: string[];
  letter: string | null;
  cubes: string[];
}
/**
 * Nothing is secret, so every seat has the same view.
 */
export interface View {
  discs?: number;
  port_closes?: number;
  effects?: {
    [k: string]: string;
  };
  move_turns?: number;
  whole_links?: boolean;
  first_players?: number[];
  water_edges?: {
    [k: string]: number[];
  };
  war_round?: number;
  extra_cube?: ExtraCube;
  step: string;
  round: number;
  rounds: number;
  order: number[];
  queue: number[];
  dropped: number[];
  players: Company[];
  actions: string[];
  builds_left: number | null;
  site: string | null;
  held: string[];
  route: string[];
  map: GameMap;
  stops: Stop[];
  links: Link[];
  sections: Section[];
  dead_track: Piece[];
  display: Column[];
  bag: {
    [k: string]: number;
  };
  tiles: {
    [k: string]: number;
  };
  town_discs: number;
}
