/** The shapes of the server's replies (docs/http.md), and what a board is given. */

import type { Snippet } from "svelte";
import type { Words } from "./words.svelte";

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
  /** A person has its key, even if a bot or a friend is playing it. */
  owned: boolean;
  lent: boolean;
}

/** A table, without its board. */
export interface Glance extends Seating {
  id: string;
  version: number;
  revision: number;
  actor: number;
  over: boolean;
  closed: boolean;
  scores: number[];
  seats: TableSeat[];
  seat: number | null;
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

export interface Position extends Frame, Glance {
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

export interface Film extends Seating {
  frames: (Frame & { events: GameEvent[]; next: string | null })[];
  unseen_at: number | null;
}

export interface Refusal {
  message: string;
  rule?: string;
}

/** The choices on offer. A first `pick` selects a move, and a second makes it. */
export interface Turn<Preview = unknown> {
  moves: string[];
  previews: Record<string, Preview>;
  selected: string | null;
  refusal: Refusal | null;
  /** Why the selected move could not be freely undone. */
  warning?: string;
  /** Select a move, or make it if it is selected. An unlisted move brings its refusal. */
  pick(move: string): void;
  /** As `pick`, but never makes the move. With `keep`, a refusal leaves the selection as it was. */
  select(move: string | null, keep?: boolean, rest?: string[]): void;
  /** The moves that a hint would have follow the selected one. */
  rest?: string[];
  confirm(): void;
  /** Make a move at once, such as the next part of a gesture that was already confirmed. */
  make(move: string): void;
}

export interface BoardProps<View = unknown, Preview = unknown> {
  frame: Frame<View>;
  seating: Seating;
  say: Words;
  /** The seat whose things to show first. */
  viewer: number | null;
  log: GameEvent[];
  /** The end of the log that has just happened. */
  latest: GameEvent[];
  turn: Turn<Preview> | null;
  /** Controls that take the place of the board's own in the dock. */
  controls?: Snippet;
  /** In a lesson, the part of the board that the step is about. */
  focus?: string;
  showRule(rule: string): void;
}
