/** The shapes of the server's replies (docs/http.md). */

export type OptionValue = boolean | number | string;
export type Options = Record<string, OptionValue>;

export interface GameInfo {
  id: string;
  about: Record<string, { title: string; tagline: string; credit: string }>;
  player_counts: number[];
  usual_players: number;
  minutes: number;
  /** Whether it has lessons, hints and reviews. */
  coached: boolean;
  options: { name: string; default: OptionValue; choices: OptionValue[] }[];
  presets: Record<string, Options>;
  /** The option that takes a map or data file, with the player counts of each built-in one. */
  data: { name: string; default: string; built_in: Record<string, number[]> } | null;
}

export interface Catalogue {
  games: GameInfo[];
  bots: string[];
}

export interface GameEvent {
  key: string;
  rule: string;
  values: Record<string, unknown>;
}

export interface Seat {
  name: string;
  bot: string | null;
}

export interface Frame<View = unknown> {
  actor: number;
  over: boolean;
  view: View;
  scores: number[];
  places: number[];
}

export interface Seating {
  game: string;
  options: Options;
  seats: Seat[];
}

export interface TableSeat extends Seat {
  free: boolean;
  /** A person has its token, even if a bot or a friend is playing it. */
  owned: boolean;
  lent: boolean;
}

/** A table, without its board. */
export interface TableSummary extends Seating {
  id: string;
  version: number;
  revision: number;
  actor: number;
  over: boolean;
  closed: boolean;
  scores: number[];
  seats: TableSeat[];
  seat: number | null;
  host: boolean;
  guest: boolean;
  undo_request: { seat: number; waiting: number[] } | null;
}

/** A line of chat, or of the table's own log. */
export interface Note {
  number: number;
  time: number;
  key: string;
  values: { seat?: number | null; text?: string };
}

export interface ServerInfo {
  /** Where friends reach it, or null if they cannot. */
  address: string | null;
  password: boolean;
  webhook_origins: string[];
}

export interface CheckedData {
  content: object;
  player_counts: number[];
}

export interface CreatedTable {
  id: string;
  tokens: (string | null)[];
  host: string;
  invitation: string;
}

export type Warning = "reveal" | "turn" | null;

export interface TableState extends Frame, TableSummary {
  hints: boolean;
  clock: { seconds: number; left: number; running: boolean; paused: boolean } | null;
  notices: { form: string; after: number } | null;
  rematch: string | null;
  /** The new ones, or in a whole state the latest. */
  notes: Note[];
  private: boolean;
  moves: string[];
  previews: Record<string, unknown>;
  may_undo: number[];
  /** After a move: what it caused. */
  events?: GameEvent[];
  /** In a whole state: all that has happened. */
  log?: GameEvent[];
}

export interface Replay extends Seating {
  frames: (Frame & { events: GameEvent[]; next: string | null })[];
  unseen_at: number | null;
}
