// Generated from the `types.py` modules by scripts/generate-types. Do not edit.

export type OptionValue = boolean | number | string;
export type Language = "en" | "ja";
export type WebhookForm = "discord" | "slack";
export type SocketMessage = WholeState | Update | Pong;
export type TableMessage = WholeState | Update;
export type UndoWarning = "reveal" | "turn";

/**
 * A move is `right` if it is `behind` the best by no more than the noise.
 */
export interface Answer {
  behind: number;
  right: boolean;
}
export interface Catalogue {
  games: GameInfo[];
  bots: string[];
}
/**
 * `about` is by language. A `coached` game has lessons, hints and reviews.
 */
export interface GameInfo {
  id: string;
  about: {
    [k: string]: GameAbout;
  };
  player_counts: number[];
  usual_players: number;
  minutes: number;
  coached: boolean;
  has_score_sheet: boolean;
  bgg_id: number | null;
  options: OptionInfo[];
  data: DataOptionInfo | null;
  presets: {
    [k: string]: Options;
  };
}
export interface GameAbout {
  title: string;
  tagline: string;
  credit: string;
}
export interface OptionInfo {
  name: string;
  default: OptionValue;
  choices: OptionValue[];
  maps?: string[];
}
/**
 * The option that takes a map or data file, with the player counts of each built-in one.
 */
export interface DataOptionInfo {
  name: string;
  default: string;
  built_in: {
    [k: string]: number[];
  };
}
export interface Options {
  [k: string]: OptionValue;
}
export interface ChartPoint {
  at: number;
  chances: number[];
}
export interface ChatRequest {
  id?: string;
  text: string;
}
/**
 * `content` is the value for the game's data option.
 */
export interface CheckedData {
  content: any;
  player_counts: number[];
  report?: DataReport;
  warnings?: Translations[];
}
/**
 * What a game says of a data file. `kernel.input.data_file.Report` describes the fields.
 */
export interface DataReport {
  text: string;
  facts: {
    [k: string]: any;
  };
  figures: {
    [k: string]: number;
  };
  warnings: Translations[];
}
export interface Translations {
  en: string;
  ja: string;
}
/**
 * The legal moves as text, and what each would cost and bring.
 */
export interface Choices {
  moves: string[];
  previews: {
    [k: string]: {
      [k: string]: any;
    };
  };
}
export interface ClockReading {
  seconds: number;
  left: number;
  running: boolean;
  paused: boolean;
}
export interface ComparedAnswers {
  answer: Explained;
  other: Explained;
}
/**
 * `reasons` has the move's name and then the facts. `rest` has the moves that finish it.
 *
 * `context` has the facts that hold whichever move is made, and `plan` the later moves that the
 * reasons count on.
 */
export interface Explained {
  move: string;
  rest: string[];
  reasons: GameEvent[];
  context: GameEvent[];
  plan: string[];
  comparison?: Comparison;
}
/**
 * Something that happened in a game. The message `event-KEY` words it.
 */
export interface GameEvent {
  key: string;
  rule: string;
  values: {
    [k: string]: any;
  };
  by?: number;
}
/**
 * What a move gains and gives up beside the one that `against` names, the largest first.
 *
 * `later` is what the master's trials show, and the others can be counted from the position.
 */
export interface Comparison {
  against: GameEvent;
  later: LaterDifference[];
  at_stage_end: boolean;
  gains: GameEvent[];
  losses: GameEvent[];
}
/**
 * Something that differs over the next few turns, worded by the message `later-KEY`.
 *
 * `weight` is from -3 for the costliest loss to 3 for the best gain, within one comparison.
 */
export interface LaterDifference {
  key: string;
  values: {
    [k: string]: any;
  };
  weight: number;
}
/**
 * Only a `human` seat has a token. `host` is the first of them, or else a token of its own.
 */
export interface CreatedTable {
  id: string;
  tokens: (string | null)[];
  host: string;
  invitation: string;
  warnings?: Translations[];
}
/**
 * A move that cost `loss` points beside the bot's choice.
 */
export interface Decision {
  at: number;
  loss: number;
  played: Explained;
  better: Explained;
  position: LearnerPosition;
}
/**
 * A position with the moves that are open to the learner, and every event so far.
 */
export interface LearnerPosition {
  actor: number;
  over: boolean;
  view: {
    [k: string]: any;
  };
  scores: number[];
  places: number[];
  moves: string[];
  previews: {
    [k: string]: {
      [k: string]: any;
    };
  };
  log: GameEvent[];
}
export interface DeletedReply {
  deleted: string;
}
/**
 * A table as the browser keeps it. Only Python reads `stored`, which holds every secret.
 */
export interface DeviceTable {
  stored: string;
  summary: TableSummary;
  bot_to_move: boolean;
}
/**
 * A table without its board, and what the caller's token is good for.
 */
export interface TableSummary {
  id: string;
  name: string;
  game: string;
  options: Options;
  version: number;
  revision: number;
  actor: number;
  over: boolean;
  closed: boolean;
  scores: number[];
  seats: TableSeat[];
  undo_request: PendingUndo | null;
  rematch: string | null;
  seat: number | null;
  host: boolean;
  guest: boolean;
  follows: string | null;
}
/**
 * An `owned` seat has a person's token, even while a bot or a friend is playing it.
 */
export interface TableSeat {
  name: string;
  bot: string | null;
  free: boolean;
  owned: boolean;
  lent: boolean;
}
/**
 * `moves` and `events` are the choice as a spectator saw it. `later` choices go with it.
 */
export interface PendingUndo {
  seat: number;
  waiting: number[];
  moves: string[];
  events: GameEvent[];
  later: number;
}
/**
 * How players fared who did `more` or `less` of something than their table's average.
 */
export interface Finding {
  sample: string;
  games: number;
  more: WinRate;
  less: WinRate;
}
/**
 * A share of games won, with its 95% interval.
 */
export interface WinRate {
  percent: number;
  low: number;
  high: number;
}
/**
 * A position as one seat or a spectator sees it, ready for a board to draw.
 */
export interface Frame {
  actor: number;
  over: boolean;
  view: {
    [k: string]: any;
  };
  scores: number[];
  places: number[];
}
/**
 * How a game came out. All but `automa` and the rounds is by seat.
 */
export interface GameResult {
  scores: number[];
  places: number[];
  sources: {
    [k: string]: number;
  }[];
  bankrupt_in: (number | null)[];
  automa: number | null;
  round_name: string;
  rounds: RoundStart[];
}
export interface RoundStart {
  round: number;
  at: number;
}
/**
 * A game's teaching texts and lessons. `views` has each pictured step, as `LESSON-STEP`.
 */
export interface Guide {
  text: Translations;
  lessons: LessonListing[];
  script: Passage[];
  option_players: {
    [k: string]: number[];
  };
  extra_maps: {
    [k: string]: number[];
  };
  facts: {
    [k: string]: any;
  };
  views: {
    [k: string]: {
      [k: string]: any;
    };
  };
}
/**
 * `questions` has the ids of the questions that follow the lesson.
 */
export interface LessonListing {
  id: string;
  kind: "first" | "variant" | "strategy" | "refresher";
  minutes: number;
  options: Options;
  last_step: string;
  questions: string[];
}
/**
 * A piece of the script for the real box. `when` has the values that it is said under.
 */
export interface Passage {
  id: string;
  part: string;
  rules: string[];
  when: {
    [k: string]: OptionValue[];
  };
  picture: string | null;
}
/**
 * Only a seat that was handed to a friend has a new token.
 */
export interface HandOverReply {
  token: string | null;
}
/**
 * `to` is `bot:LEVEL`, `friend` or `open`.
 */
export interface HandOverRequest {
  retry_key?: string;
  to: string;
}
export interface Health {
  status: "ok";
}
/**
 * `behind` is how many points worse the move is than the best.
 *
 * `equal` says that this gap is within the noise, or of the best move that another's is.
 */
export interface Hint {
  move: string;
  rest: string[];
  reasons: GameEvent[];
  context: GameEvent[];
  plan: string[];
  comparison?: Comparison;
  behind: number;
  equal: boolean;
}
export interface HintReply {
  version: number;
  hints: Hint[];
}
export interface InvitationReply {
  invitation: string;
}
export interface JoinReply {
  token: string;
  seat: number;
}
export interface JoinRequest {
  retry_key?: string;
  invitation: string;
  seat: number;
  name?: string;
}
/**
 * What a step and a question have in common.
 */
export interface LessonItem {
  id: string;
  point: string[];
  focus: string;
  rules: string[];
  players: number;
  options: Options;
}
export interface LessonOutline {
  id: string;
  steps: Step[];
}
/**
 * A strategy step has the `habit` that it is about, and what studies found of it.
 */
export interface Step {
  id: string;
  point: string[];
  focus: string;
  rules: string[];
  players: number;
  options: Options;
  chapter: string;
  asks: boolean;
  live: boolean;
  habit: string;
  findings: Finding[];
}
/**
 * `events` is the end of the log that has just happened.
 */
export interface LessonPosition {
  actor: number;
  over: boolean;
  view: {
    [k: string]: any;
  };
  scores: number[];
  places: number[];
  moves: string[];
  previews: {
    [k: string]: {
      [k: string]: any;
    };
  };
  log: GameEvent[];
  events: GameEvent[];
}
/**
 * A decision as a second, longer search judged it, with all that could have been played.
 */
export interface Mistake {
  at: number;
  loss: number;
  played: Explained;
  better: Explained;
  position: LearnerPosition;
  answers: {
    [k: string]: Answer;
  };
}
export interface MistakeReply {
  mistake: Mistake | null;
}
/**
 * The client chooses the `id`. A move that is sent again with the same one is made once.
 */
export interface MoveRequest {
  version: number;
  move: string;
  /**
   * @maxItems 32
   */
  then?: string[];
  id: string;
}
/**
 * Each of the `seats` is `human`, `open` or `bot:LEVEL`. Hints are on unless turned off.
 */
export interface NewTableRequest {
  retry_key?: string;
  game: string;
  seats: string[];
  names?: string[] | null;
  options?: {
    [k: string]: any;
  };
  record?: string | null;
  at?: number | null;
  hints?: boolean;
  clock?: number | null;
  password?: string | null;
  name?: string;
  chat_hidden?: boolean;
}
/**
 * A line of chat, or of the table's own log.
 */
export interface Note {
  number: number;
  time: number;
  key: string;
  values: NoteValues;
}
/**
 * The values in the message that words a note. Which are present depends on the note's key.
 */
export interface NoteValues {
  seat?: number | null;
  text?: string;
  level?: string;
  number?: number;
  status?: number;
}
export interface NotesReply {
  notes: Note[];
}
export interface NoticeSettings {
  form: WebhookForm;
  after: number;
}
/**
 * A `null` URL stops turn notices. The defaults are `discord`, 300 seconds and `en`.
 */
export interface NoticesRequest {
  url: string | null;
  form?: WebhookForm;
  after?: number;
  language?: Language;
}
export interface PauseRequest {
  paused: boolean;
}
export interface Pong {
  pong: true;
}
/**
 * A table as one seat or a spectator sees it.
 */
export interface Position {
  id: string;
  name: string;
  game: string;
  options: Options;
  version: number;
  revision: number;
  actor: number;
  over: boolean;
  closed: boolean;
  scores: number[];
  seats: TableSeat[];
  undo_request: PendingUndo | null;
  rematch: string | null;
  places: number[];
  private: boolean;
  may_undo: number[];
  hints: boolean;
  clock: ClockReading | null;
  notices: NoticeSettings | null;
  chat_hidden: boolean;
  moves: string[];
  previews: {
    [k: string]: {
      [k: string]: any;
    };
  };
  seat: number | null;
  view: {
    [k: string]: any;
  };
  notes: Note[];
}
export interface PracticePosition {
  game: string;
  options: Options;
  seats: Seat[];
  position: LearnerPosition;
}
export interface Seat {
  name: string;
  bot: string | null;
}
/**
 * The part of a position that is the same for everyone.
 */
export interface PublicPosition {
  id: string;
  name: string;
  game: string;
  options: Options;
  version: number;
  revision: number;
  actor: number;
  over: boolean;
  closed: boolean;
  scores: number[];
  seats: TableSeat[];
  undo_request: PendingUndo | null;
  rematch: string | null;
  places: number[];
  private: boolean;
  may_undo: number[];
  hints: boolean;
  clock: ClockReading | null;
  notices: NoticeSettings | null;
  chat_hidden: boolean;
}
export interface QrCodeRequest {
  link: string;
}
/**
 * `step` is the step of `lesson` that teaches the answer.
 */
export interface Question {
  id: string;
  point: string[];
  focus: string;
  rules: string[];
  players: number;
  options: Options;
  lesson: string;
  step: string;
  name: string;
  choices: any[];
  answer: any;
  refusal: RuleRefusal | null;
  before: LessonPosition;
  after: LessonPosition;
}
export interface RuleRefusal {
  rule: string;
  message: Translations;
}
/**
 * `error` is the message's key. `line` is a record's.
 */
export interface Refusal {
  error: string;
  message: string;
  rule?: string;
  line?: number;
}
/**
 * A request that is sent again with the same `retry_key` is done once, and gets the same reply.
 *
 * The reply's tokens are made from the key, so it must be random and be kept secret.
 */
export interface Repeatable {
  retry_key?: string;
}
/**
 * `unseen_at` is the line past which a partial record cannot be followed, if there is one.
 */
export interface Replay {
  game: string;
  options: Options;
  seats: Seat[];
  frames: ReplayFrame[];
  unseen_at: number | null;
  record: string | null;
}
/**
 * A position with the events that led to it, and the move that was made in it.
 */
export interface ReplayFrame {
  actor: number;
  over: boolean;
  view: {
    [k: string]: any;
  };
  scores: number[];
  places: number[];
  at: number;
  events: GameEvent[];
  next: string | null;
}
/**
 * `judged` counts the part's decisions by the seat's player, and `not_chosen` its others.
 */
export interface ReviewPart {
  game: string;
  options: Options;
  seats: Seat[];
  parts: number;
  length: number;
  chart: ChartPoint[];
  decisions: Decision[];
  judged: number;
  not_chosen: number;
  result: GameResult;
}
export interface ScoreForms {
  sheet: SheetLayout[];
  calculators: {
    [k: string]: SheetLayout[];
  };
}
/**
 * A form's fields for one player count and one mix of the options that change it.
 */
export interface SheetLayout {
  players: number;
  options: Options;
  fields: SheetField[];
}
/**
 * A field of a score sheet or a calculator, as `insuto.kernel.input.form.Field` describes.
 */
export interface SheetField {
  id: string;
  rule: string;
  kind: "number" | "choice" | "pieces" | "switch" | "player";
  per_player: boolean;
  least: number;
  most: number;
  choices: SheetChoice[];
  default: string;
  needed: boolean;
  on_request: boolean;
  is_role: boolean;
}
/**
 * It `shows` a number, or the message with this key.
 */
export interface SheetChoice {
  id: string;
  shows: number | string;
}
/**
 * Which game was played, and by whom.
 */
export interface Seating {
  game: string;
  options: Options;
  seats: Seat[];
}
/**
 * `address` is where friends reach the server, or `null` if they cannot.
 */
export interface ServerInfo {
  address: string | null;
  password: boolean;
  webhook_origins: string[];
}
/**
 * What is left out stays as it is.
 */
export interface SettingsRequest {
  name?: string;
  chat_hidden?: boolean;
}
export interface SheetAnswer {
  headline: GameEvent;
  terms: SheetTerm[];
  total: SheetTerm;
}
export interface SheetTerm {
  label: GameEvent;
  amount: number;
}
/**
 * With no `seat`, it is about all the entries together. One that `blocks` leaves no result.
 */
export interface SheetFault {
  field: string;
  seat: number | null;
  reason: GameEvent;
  blocks: boolean;
}
/**
 * A sheet gives a `score` and a calculator an `answer`, unless a fault blocks it.
 *
 * `requested` has the seats for which each `on_request` field counts. The result is provisional
 * while any entry is `missing`.
 */
export interface SheetReply {
  fields: SheetField[];
  faults: SheetFault[];
  requested: {
    [k: string]: number[];
  };
  missing: {
    [k: string]: number[];
  };
  notes: GameEvent[];
  score: SheetScore | null;
  answer: SheetAnswer | null;
}
export interface SheetScore {
  sources: {
    [k: string]: number;
  }[];
  scores: number[];
  places: number[];
}
/**
 * What is entered in a score sheet or a calculator, by field and then by seat.
 */
export interface SheetRequest {
  players: number;
  options?: {
    [k: string]: any;
  };
  entries: {
    [k: string]: (string | number)[];
  };
}
/**
 * The client's first message. `after` is the version that it already has.
 */
export interface SocketGreeting {
  token?: string | null;
  after?: number | null;
}
/**
 * A position with every event so far, and the latest notes.
 */
export interface WholeState {
  id: string;
  name: string;
  game: string;
  options: Options;
  version: number;
  revision: number;
  actor: number;
  over: boolean;
  closed: boolean;
  scores: number[];
  seats: TableSeat[];
  undo_request: PendingUndo | null;
  rematch: string | null;
  places: number[];
  private: boolean;
  may_undo: number[];
  hints: boolean;
  clock: ClockReading | null;
  notices: NoticeSettings | null;
  chat_hidden: boolean;
  moves: string[];
  previews: {
    [k: string]: {
      [k: string]: any;
    };
  };
  seat: number | null;
  view: {
    [k: string]: any;
  };
  notes: Note[];
  log: GameEvent[];
}
/**
 * A position with only the events and notes that one change added.
 */
export interface Update {
  id: string;
  name: string;
  game: string;
  options: Options;
  version: number;
  revision: number;
  actor: number;
  over: boolean;
  closed: boolean;
  scores: number[];
  seats: TableSeat[];
  undo_request: PendingUndo | null;
  rematch: string | null;
  places: number[];
  private: boolean;
  may_undo: number[];
  hints: boolean;
  clock: ClockReading | null;
  notices: NoticeSettings | null;
  chat_hidden: boolean;
  moves: string[];
  previews: {
    [k: string]: {
      [k: string]: any;
    };
  };
  seat: number | null;
  view: {
    [k: string]: any;
  };
  notes: Note[];
  events: GameEvent[];
}
export interface StartingViews {
  views: {
    [k: string]: {
      [k: string]: any;
    };
  };
}
/**
 * `asked` is the move that is wanted next, and `refused_by` the rule that will refuse it.
 */
export interface StepPage {
  actor: number;
  over: boolean;
  view: {
    [k: string]: any;
  };
  scores: number[];
  places: number[];
  moves: string[];
  previews: {
    [k: string]: {
      [k: string]: any;
    };
  };
  log: GameEvent[];
  events: GameEvent[];
  asked: string | null;
  refused_by: string | null;
}
/**
 * The learner's `moves` in a step so far. With `show`, the script does the task instead.
 */
export interface StepRequest {
  moves?: string[];
  show?: boolean;
}
/**
 * A table without its board.
 */
export interface TableOutline {
  id: string;
  name: string;
  game: string;
  options: Options;
  version: number;
  revision: number;
  actor: number;
  over: boolean;
  closed: boolean;
  scores: number[];
  seats: TableSeat[];
  undo_request: PendingUndo | null;
  rematch: string | null;
}
export interface TokenReply {
  token: string;
}
export interface UndoAnswerRequest {
  version: number;
  agree: boolean;
}
/**
 * A request that holds only while the table is at this version.
 */
export interface VersionRequest {
  version: number;
}
export interface WarningReply {
  warning: UndoWarning | null;
}
/**
 * `then` has the later moves of a gesture, which are made together with `move`.
 */
export interface WarningRequest {
  version: number;
  move: string;
  /**
   * @maxItems 32
   */
  then?: string[];
}
/**
 * The page stores `changed` first. Only then may it show `reply` or `updates`.
 *
 * `updates` has, for each change, a message for each subscriber whose token still holds.
 */
export interface WorkerReply {
  reply?: any;
  refusal?: Refusal;
  status?: number;
  changed: DeviceTable[];
  updates: (Update | WholeState | null)[][];
}
/**
 * A call on a `table` brings its `stored` text, and the tokens of the page's `subscribers`.
 */
export interface WorkerRequest {
  call: string;
  arguments: any[];
  language: string;
  table?: string;
  stored?: string;
  subscribers?: (string | null)[];
}
