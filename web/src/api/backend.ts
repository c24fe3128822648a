/** All that the page may ask of whatever runs the rules. A refused call throws `ApiError`. */

import type { Language } from "../storage/settings.svelte";
import type { GuideData, Hint, Question, ReviewPart, Step, StepPage } from "./teaching";
import type {
  Catalogue,
  CheckedData,
  CreatedTable,
  Replay,
  ServerInfo,
  TableState,
  TableSummary,
  Warning,
} from "./types";

/** The secret that proves a seat or the host. A spectator has none. */
export type Token = string | null;

export interface NewTable {
  game: string;
  /** For each seat: `human`, `open` or `bot:LEVEL`. */
  seats: string[];
  names: string[];
  options?: object;
  hints?: boolean;
  /** The seconds allowed for a turn. */
  clock?: number | null;
  /** A record to play on from, and how many of its moves to keep. */
  record?: string;
  at?: number;
  password?: string | null;
}

/** Where unanswered turns are announced. A null address stops the announcements. */
export type Webhook =
  { url: string; form: string; after: number; language: Language } | { url: null };

/** A game under a preset of its rules. An empty preset means the published rules. */
export interface Edition {
  game: string;
  preset: string;
}

/** The moves that the learner has made in a step so far, or a request to be shown them. */
export interface StepInput {
  moves?: string[];
  show?: boolean;
}

export interface TableListener {
  /** `first` is true of the whole state that begins each connection. */
  onState(state: TableState, first: boolean): void;
  /** `status` is HTTP's, if the backend gave a reason. */
  onDisconnect(status: number | null): void;
}

export interface Subscription {
  stop(): void;
}

export interface Backend {
  serverInfo(): Promise<ServerInfo>;
  /** Returns the address of a picture of the link as a QR code. */
  qrCode(link: string): Promise<string>;

  // The games.
  catalogue(): Promise<Catalogue>;
  /** Returns the game's messages in Fluent's syntax. */
  gameText(game: string, language: Language): Promise<string>;
  checkDataFile(game: string, file: Blob): Promise<CheckedData>;
  /** Where a built-in map or data file can be downloaded. */
  dataFileAddress(game: string, name: string): string;

  // Opening and closing a table.
  createTable(table: NewTable): Promise<CreatedTable>;
  table(id: string, token?: Token): Promise<TableState>;
  summary(id: string, token?: Token): Promise<TableSummary>;
  /** Reports each change of a table until it is stopped, and reconnects by itself. */
  subscribe(id: string, token: Token, listener: TableListener): Subscription;
  rematch(id: string, token: Token): Promise<TableState>;
  closeTable(id: string, token: Token): Promise<unknown>;
  deleteTable(id: string, token: Token): Promise<unknown>;

  // Playing.
  move(
    id: string,
    token: Token,
    move: { id: string; version: number; move: string },
  ): Promise<TableState>;
  undoWarning(
    id: string,
    token: Token,
    version: number,
    move: string,
  ): Promise<{ warning: Warning }>;
  undo(id: string, token: Token, version: number): Promise<TableState>;
  answerUndo(id: string, token: Token, version: number, agree: boolean): Promise<TableState>;
  hints(id: string, token: Token): Promise<{ hints: Hint[] }>;
  chat(id: string, token: Token, line: { id: string; text: string }): Promise<unknown>;
  setClockPaused(id: string, token: Token, paused: boolean): Promise<unknown>;
  /** Has a bot move for a player whose time is up. */
  letBotMove(id: string, token: Token, version: number): Promise<unknown>;
  setWebhook(id: string, token: Token, webhook: Webhook): Promise<unknown>;

  // Seats.
  join(
    id: string,
    claim: { invitation: string; seat: number; name: string },
  ): Promise<{ token: string }>;
  renewInvitation(id: string, token: Token): Promise<{ invitation: string }>;
  /** `to` is `friend`, `open` or `bot:LEVEL`. A friend's token comes in the reply. */
  handOverSeat(
    id: string,
    token: Token,
    seat: number,
    to: string,
  ): Promise<{ token?: string | null }>;
  takeSeatBack(id: string, token: Token, seat: number): Promise<unknown>;
  /** Gives a seat a new token, and makes the old one void. */
  replaceSeatToken(id: string, token: Token, seat: number): Promise<{ token: string }>;

  // Records.
  record(id: string, token: Token): Promise<Blob>;
  replay(record: Blob): Promise<Replay>;
  review(record: Blob, seat: number, part: number): Promise<ReviewPart>;

  // Teaching.
  guide(game: string): Promise<GuideData>;
  lesson(edition: Edition, lesson: string): Promise<{ steps: Step[] }>;
  playStep(edition: Edition, lesson: string, step: string, input: StepInput): Promise<StepPage>;
  /** Returns the record that leads to a step's position. */
  stepRecord(edition: Edition, lesson: string, step: string): Promise<string>;
  questions(edition: Edition): Promise<Question[]>;
}
