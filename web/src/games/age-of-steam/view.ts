/** The view and the previews, as docs/age-of-steam.md lists them. */

export type Name = Record<"en" | "ja", string>;
export type Owner = number | "state" | null;

export interface Piece {
  hex: string;
  edges: number[];
}

export interface Link {
  owner: Owner;
  stops: string[];
  pieces: Piece[];
  special: string | null;
}

export interface Stop {
  id: string;
  name: Name;
  hex: string;
  colour: string | null;
  letter: string | null;
  cubes: string[];
}

export interface Forecast {
  cash: number;
  income: number;
  expenses: number;
  left: number;
  income_to_survive: number;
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
  sources: Record<string, number>;
}

export interface Column {
  id: string;
  half: string;
  die: number;
  city: string | null;
  new_city_colour: string | null;
  boxes: (string | null)[];
}

export interface GameMap {
  name: Name;
  pointy: boolean;
  second_hand: boolean;
  terrain: Record<string, string>;
  printed_costs: Record<string, number>;
  blocked: { hex: string; edge: number }[];
  special_links: { id: string; stops: string[]; cost: number; ferry: boolean }[];
}

export interface View {
  step: string;
  round: number;
  rounds: number;
  order: number[];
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
  sections: { owner: Owner; pieces: Piece[] }[];
  dead_track: Piece[];
  display: Column[];
  bag: Record<string, number>;
  tiles: Record<string, number>;
  town_discs: number;
  discs?: number;
  port_closes?: number;
}

export interface Tile {
  hex: string;
  move: string;
  pieces: number[][];
}

export interface PricedTile extends Tile {
  tile: string;
  cost: number;
  forecast: Forecast;
}

export interface Offer {
  stops: string[];
  tiles: Tile[];
  now: number;
  cost: number;
  total: number;
  forecast: Forecast;
}

export interface Route {
  stops: string[];
  owners: Owner[];
  gains: number[];
  moves: string[];
  forecast: Forecast;
}

export interface Preview extends Partial<Omit<PricedTile, "pieces">> {
  pieces?: number[][] | Piece[];
  rank?: number;
  tiles?: PricedTile[];
  offers?: Offer[];
  lapsing?: number;
  routes?: Route[];
  link?: Link;
  cash?: number;
  points?: number;
}

export function stopOf(view: View, id: string): Stop {
  return view.stops.find((stop) => stop.id === id)!;
}

export function stopAt(view: View, hex: string): Stop | undefined {
  return view.stops.find((stop) => stop.hex === hex);
}
