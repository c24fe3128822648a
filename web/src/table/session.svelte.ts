/** This browser's part in a table: the seats that it holds and the commands that it sends. */

import { backend } from "../api";
import { commandId } from "../api/commandId";
import { asApiError, errorMessage } from "../api/errors";
import type { GameEvent, TableMessage } from "../api/generated/payloads";
import type { Refusal, Turn } from "../board-kit/types";
import { say } from "../i18n/messages.svelte";
import type { Tokens } from "../storage/knownTables";
import type { Credentials } from "./tokens";
import { gestureRequest, UndoWarning } from "./undo/warning.svelte";
import { forgetUnsent, keepUnsent, sendUnsent, unsentMove, type UnsentMove } from "./unsentMoves";
import { TableUpdates } from "./updates.svelte";

const RETRY_MS = 1000;

/** A command on its way. A move has the version that it answers, and may be refused by a rule. */
interface Sent {
  answers?: number;
  refused?(why: Refusal): void;
}

function seatsOf(tokens: Tokens): number[] {
  return tokens.flatMap((token, seat) => (token ? [seat] : []));
}

/** A screen that several people share watches as a spectator, and so shows nobody's secrets. */
function watchingToken(tokens: Tokens): string | null {
  const seats = seatsOf(tokens);
  return seats.length === 1 ? tokens[seats[0]] : null;
}

function moveFor({ actor, version }: TableMessage, moves: string[]): UnsentMove {
  return { seat: actor, request: { id: commandId(), ...gestureRequest(version, moves) } };
}

export async function openSession(id: string, credentials: Credentials): Promise<TableSession> {
  const first = await backend.table(id, watchingToken(credentials.tokens));
  const session = new TableSession(first, credentials);
  if (session.seats.length) session.resume();
  return session;
}

export class TableSession {
  readonly id: string;
  readonly updates: TableUpdates;
  readonly tokens: Tokens;
  readonly seats: number[];
  readonly watchingToken: string | null;
  readonly undoWarning = new UndoWarning();
  /** A new token for this browser is on its way, so the old one is expected to be refused. */
  replacingToken = $state(false);
  /** Why the last command failed, where no rule is to blame. */
  failure = $state<string | null>(null);

  /** On a shared screen, the table as the seat to act sees it. */
  #own = $state.raw<TableMessage | null>(null);
  #choice = $state.raw<{
    version: number;
    move: string | null;
    rest?: string[];
    refusal?: Refusal;
  } | null>(null);
  /** The version that our last accepted move answered. */
  #answered = $state(-1);
  #sent = $state.raw<Sent | null>(null);
  #closed = false;
  /** A move is being held until its warning is known, or answered. */
  #holding = false;

  constructor(
    first: TableMessage,
    readonly credentials: Credentials,
  ) {
    this.id = first.id;
    this.tokens = credentials.tokens;
    this.seats = seatsOf(credentials.tokens);
    this.watchingToken = watchingToken(credentials.tokens);
    this.updates = new TableUpdates(first, this.watchingToken);
  }

  get shared(): boolean {
    return this.seats.length > 1;
  }

  /** The token for what any player or the host may do. A spectator has none. */
  get token(): string | null {
    return this.tokens[this.seats[0]] ?? this.credentials.host;
  }

  /** Whether a person at this screen plays a seat. */
  plays(seat: number): boolean {
    return this.seats.includes(seat) && !this.updates.now.seats[seat].bot;
  }

  /**
   * A command is on its way, or was not stored and is being sent again. A move is done with once
   * the table has passed it, which the socket often tells before the reply does.
   */
  get sending(): boolean {
    return !!this.#sent && (this.#sent.answers ?? Infinity) >= this.updates.position.version;
  }

  /** Whether the table, as shown, is waiting for someone at this screen. */
  readonly due = $derived.by(() => {
    const { version, actor } = this.updates.position;
    return this.plays(actor) && version === this.updates.newestVersion && version > this.#answered;
  });

  get #opened(): TableMessage | null {
    if (!this.shared) return this.updates.position;
    const own = this.#own; // It has no moves if a bot had the seat when it was fetched.
    return own?.version === this.updates.position.version && own.moves.length ? own : null;
  }

  /** Whether the others must look away before the next decision is shown. */
  get covered(): boolean {
    if (!this.due || !this.updates.position.private || this.#opened) return false;
    const last = this.#own; // No cover is needed between two secret decisions of one player.
    const { version, actor } = this.updates.position;
    return !(last?.private && last.seat === actor && last.version === version - 1);
  }

  get shown(): TableMessage {
    const position = this.updates.position;
    return (position.private && this.due && this.#opened) || position;
  }

  /** A shared screen's log is a spectator's. This is the log of the seat whose secrets are shown. */
  get ownLog(): GameEvent[] | undefined {
    const shown = this.shown;
    return shown === this.#own && "log" in shown ? shown.log : undefined;
  }

  readonly turn = $derived.by((): Turn | null => {
    const position = this.#opened;
    if (!this.due || !position || this.updates.position.over) return null;
    const choice = this.#choice?.version === position.version ? this.#choice : null;
    const selected = choice?.move ?? null;
    const select = (move: string | null, keep = false, rest?: string[]) => {
      if (this.sending || this.#holding) return;
      if (move === null || position.moves.includes(move)) {
        this.#choice = { version: position.version, move, rest };
        if (move !== null) void this.undoWarning.check(position, this.tokens[position.actor], move);
      } else {
        // The backend holds the rules, and will say why the move is illegal.
        void this.#play(moveFor(position, [move]), keep ? selected : null);
      }
    };
    const makeTogether = (moves: string[]) => {
      if (!moves.length || this.sending || this.#holding) return;
      void this.#playAfterWarning(position, moves);
    };
    const make = (move: string | null) => makeTogether(move === null ? [] : [move]);
    const confirm = () => make(selected);
    const undoWarning = this.undoWarning;
    return {
      moves: position.moves,
      previews: position.previews,
      selected,
      rest: choice?.rest,
      refusal: choice?.refusal ?? null,
      get warning() {
        return undoWarning.warningFor(position, selected);
      },
      select,
      confirm,
      make,
      makeTogether,
      pick: (move) => (move === selected ? confirm() : select(move)),
    };
  });

  /** The seat here that chose most recently, if it can take that back. */
  get undoSeat(): number | undefined {
    return this.updates.position.may_undo.find((seat) => this.plays(seat));
  }

  /** Takes up a move that was confirmed on an earlier visit, and may not have reached the table. */
  resume(): void {
    const move = unsentMove(this.id);
    if (!move) return;
    if (!move.held) return void this.#deliver(move);
    forgetUnsent(this.id, move);
    this.failure = say("move-not-made", { why: say("move-not-made.left") });
  }

  /** On a shared screen, fetch what the seat to act may see and do. */
  async open(): Promise<void> {
    const { id, actor } = this.updates.position;
    if (this.#opened) return;
    const own = await this.#sendWithRetry(() => backend.table(id, this.tokens[actor]));
    // By the time of the reply the turn may have passed on, and a later request been answered.
    if (own?.actor !== actor || own.version < (this.#own?.version ?? 0)) return;
    this.#own = own;
  }

  async undo(): Promise<void> {
    if (this.undoSeat === undefined) return;
    // The others may be asked to agree, so any secret is covered before they look.
    if (this.updates.position.private) this.#own = null;
    const [token, version] = [this.tokens[this.undoSeat], this.updates.newestVersion];
    await this.#command(() => backend.undo(this.id, token, version));
  }

  /** Answer an undo request for every seat here that has a say in it. */
  async answerUndo(agree: boolean): Promise<void> {
    const { version, undo_request: asked } = this.updates.now;
    if (!asked) return;
    const voters = [...asked.waiting, asked.seat].filter((seat) => this.seats.includes(seat));
    for (const seat of agree ? voters.filter((s) => s !== asked.seat) : voters.slice(0, 1)) {
      await this.#command(() => backend.answerUndo(this.id, this.tokens[seat], version, agree));
    }
  }

  takeSeatBack(seat: number): Promise<void> {
    return this.#report(backend.takeSeatBack(this.id, this.tokens[seat], seat));
  }

  setClockPaused(paused: boolean): Promise<void> {
    return this.#report(backend.setClockPaused(this.id, this.token, paused));
  }

  letBotMove(): Promise<void> {
    return this.#report(backend.letBotMove(this.id, this.token, this.updates.now.version));
  }

  leave(): void {
    this.#closed = true;
    this.undoWarning.answer?.(false);
    this.updates.stop();
  }

  /** Notes whether a command that is sent only once has failed. Its result comes as an update. */
  async #report(command: Promise<unknown>): Promise<void> {
    this.failure = await command.then(() => null, errorMessage);
  }

  async #playAfterWarning(position: TableMessage, moves: string[]): Promise<void> {
    const move = moveFor(position, moves);
    this.#holding = true;
    keepUnsent(this.id, { ...move, held: true });
    const goOn = await this.undoWarning.mayProceed(position, this.tokens[move.seat], moves);
    this.#holding = false;
    if (!goOn) return forgetUnsent(this.id, move);
    keepUnsent(this.id, move);
    await this.#deliver(move);
  }

  /** Sends a move that is kept on the device, and says so if it cannot be made. */
  async #deliver(move: UnsentMove): Promise<void> {
    const made = await this.#play(move);
    if (!made && this.#closed) return sendUnsent(this.id);
    forgetUnsent(this.id, move);
    if (!made && this.failure) this.failure = say("move-not-made", { why: this.failure });
  }

  async #play({ seat, request }: UnsentMove, otherwise: string | null = null): Promise<boolean> {
    const { version } = request;
    const refused = (refusal: Refusal) => (this.#choice = { version, move: otherwise, refusal });
    this.updates.skipPause();
    const send = () => backend.move(this.id, this.tokens[seat], request);
    const made = !!(await this.#command(send, { answers: version, refused }));
    if (made) this.#answered = Math.max(this.#answered, version);
    return made;
  }

  async #command(send: () => Promise<TableMessage>, sent: Sent = {}) {
    this.#sent = sent;
    const reply = await this.#sendWithRetry(send, sent.refused);
    if (this.#sent === sent) this.#sent = null;
    if (reply) this.failure = null;
    if (reply && !this.shared) this.updates.receive(reply);
    else if (reply && !this.updates.online) await this.updates.refresh();
    return reply;
  }

  /** Repeat a request until the server answers it. A move's id keeps it from being made twice. */
  async #sendWithRetry(send: () => Promise<TableMessage>, refused?: (why: Refusal) => void) {
    for (let retrying = false; !this.#closed; retrying = true) {
      try {
        const reply = await send();
        // A read that follows a refused move must leave the reason on the screen.
        if (retrying) this.failure = null;
        return reply;
      } catch (error) {
        const reason = asApiError(error);
        const byRule = reason.rule !== undefined && refused !== undefined;
        this.failure = byRule ? null : reason.message;
        if (byRule) refused({ message: reason.message, rule: reason.rule });
        if (reason.status === 401) this.updates.refused = true;
        if (reason.status === 409) await this.updates.refresh();
        if (!reason.retryable) break;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    return null;
  }
}
