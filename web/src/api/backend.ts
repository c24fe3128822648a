/** All that the page may ask of whatever runs the rules. A refused call throws `ApiError`. */

import type {
  Catalogue,
  ChatRequest,
  CheckedData,
  ComparedAnswers,
  CreatedTable,
  Guide,
  HandOverReply,
  HintReply,
  InvitationReply,
  JoinReply,
  JoinRequest,
  Language,
  LessonOutline,
  MistakeReply,
  MoveRequest,
  NewTableRequest,
  NotesReply,
  NoticesRequest,
  PracticePosition,
  Question,
  Replay,
  ReviewPart,
  ScoreForms,
  ServerInfo,
  SettingsRequest,
  SheetReply,
  SheetRequest,
  StartingViews,
  StepPage,
  StepRequest,
  TableMessage,
  TableSummary,
  TokenReply,
  Translations,
  WarningReply,
  WarningRequest,
} from "./generated/payloads";

/** The secret that proves a seat or the host. A spectator has none. */
export type Token = string | null;

/** A game under a preset of its rules. An empty preset means the published rules. */
export interface Edition {
  game: string;
  preset: string;
}

export interface TableListener {
  /** `first` is true of the whole state that begins each connection. */
  onState(state: TableMessage, first: boolean): void;
  /** `status` is HTTP's, if the backend gave a reason. */
  onDisconnect(status: number | null): void;
}

export interface Subscription {
  stop(): void;
}

export interface Backend {
  /** Whether a server holds the tables, so that people on other devices can join them. */
  readonly hosted: boolean;
  /** Says that this page will need the rules' code soon, with a game's if it is known. */
  prepare(game?: string): void;
  /** Says that a game may be played later. Nothing is fetched for it until the page is shown. */
  prepareLater(game: string): void;
  /** Whether the place that the page came from answers now. */
  isReachable(): Promise<boolean>;
  /** Says that a page is on the screen, so that large downloads will no longer delay it. */
  pageDrawn(): void;

  serverInfo(): Promise<ServerInfo>;

  // The games.
  catalogue(): Promise<Catalogue>;
  /** Returns the game's messages in Fluent's syntax. */
  gameText(game: string, language: Language): Promise<string>;
  /** Returns the view before the set-up on each built-in map or data file. */
  startingViews(game: string): Promise<StartingViews>;
  checkDataFile(game: string, file: Blob): Promise<CheckedData>;
  /** Where a built-in map or data file can be downloaded. */
  dataFileAddress(game: string, name: string): string;

  // Opening and closing a table.
  createTable(table: NewTableRequest): Promise<CreatedTable>;
  table(id: string, token?: Token): Promise<TableMessage>;
  summary(id: string, token?: Token): Promise<TableSummary>;
  /** Reports each change of a table until it is stopped, and reconnects by itself. */
  subscribe(id: string, token: Token, listener: TableListener): Subscription;
  rematch(id: string, token: Token): Promise<TableMessage>;
  changeSettings(id: string, token: Token, change: SettingsRequest): Promise<TableMessage>;
  closeTable(id: string, token: Token): Promise<unknown>;
  deleteTable(id: string, token: Token): Promise<unknown>;

  // Playing.
  move(id: string, token: Token, move: MoveRequest): Promise<TableMessage>;
  undoWarning(id: string, token: Token, gesture: WarningRequest): Promise<WarningReply>;
  undo(id: string, token: Token, version: number): Promise<TableMessage>;
  answerUndo(id: string, token: Token, version: number, agree: boolean): Promise<TableMessage>;
  hints(id: string, token: Token): Promise<HintReply>;
  chat(id: string, token: Token, line: ChatRequest): Promise<unknown>;
  /** Returns the chat and the table's log, with any lines that spectators are not sent. */
  notes(id: string, token: Token): Promise<NotesReply>;
  setClockPaused(id: string, token: Token, paused: boolean): Promise<unknown>;
  /** Has a bot move for a player whose time is up. */
  letBotMove(id: string, token: Token, version: number): Promise<unknown>;
  setWebhook(id: string, token: Token, webhook: NoticesRequest): Promise<unknown>;

  // Seats.
  join(id: string, claim: JoinRequest): Promise<JoinReply>;
  renewInvitation(id: string, token: Token): Promise<InvitationReply>;
  /** `to` is `friend`, `open` or `bot:LEVEL`. A friend's token comes in the reply. */
  handOverSeat(id: string, token: Token, seat: number, to: string): Promise<HandOverReply>;
  takeSeatBack(id: string, token: Token, seat: number): Promise<unknown>;
  /** Gives a seat a new token, and makes the old one void. */
  replaceSeatToken(id: string, token: Token, seat: number): Promise<TokenReply>;

  // Records.
  record(id: string, token: Token): Promise<Blob>;
  /** Returns a record of the present position that gives no secret away. */
  position(id: string): Promise<string>;
  replay(record: Blob): Promise<Replay>;
  review(record: Blob, seat: number, part: number): Promise<ReviewPart>;
  /** Asks a second, longer search about the move that follows `at` moves of a finished record. */
  checkMistake(record: Blob, at: number): Promise<MistakeReply>;
  practicePosition(record: Blob, at: number): Promise<PracticePosition>;
  /** Explains two moves there by how they differ. An illegal one is refused as at a table. */
  compareAnswers(record: Blob, at: number, answer: string, other: string): Promise<ComparedAnswers>;

  // Score sheets.
  scoreForms(game: string): Promise<ScoreForms>;
  score(game: string, sheet: SheetRequest): Promise<SheetReply>;
  calculate(game: string, calculator: string, sheet: SheetRequest): Promise<SheetReply>;

  // Teaching.
  guide(game: string): Promise<Guide>;
  /** Returns the game's answers and search words in Fluent's syntax. */
  answers(game: string): Promise<Translations>;
  lesson(edition: Edition, lesson: string): Promise<LessonOutline>;
  playStep(edition: Edition, lesson: string, step: string, input: StepRequest): Promise<StepPage>;
  /** Returns the record that leads to a step's position. */
  stepRecord(edition: Edition, lesson: string, step: string): Promise<string>;
  questions(edition: Edition): Promise<Question[]>;
}
