/** This browser's part in a table: the seats that it holds and the commands that it sends. */

import { api, asRefused, commandId, explain } from "./api";
import { Feed } from "./feed.svelte";
import type { Keys } from "./keys";
import type { Tokens } from "./storage";
import type { Position, Refusal, Turn } from "./types";
import { UndoLine } from "./undoline.svelte";
import { say } from "./words.svelte";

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

export async function sitDown(id: string, keys: Keys): Promise<Sitting> {
  return new Sitting(await api<Position>(`tables/${id}`, watchingToken(keys.tokens)), keys);
}

export class Sitting {
  readonly id: string;
  readonly feed: Feed;
  readonly tokens: Tokens;
  readonly seats: number[];
  readonly watchingToken: string | null;
  readonly line = new UndoLine();
  /** A new key for this browser is on its way, so the old one's refusal is no news. */
  rekeying = $state(false);
  /** Why the last command failed, where no rule is to blame. */
  trouble = $state<string | null>(null);

  /** On a shared screen, the table as the seat to act sees it. */
  #own = $state.raw<Position | null>(null);
  #choice = $state.raw<{
    version: number;
    move: string | null;
    rest?: string[];
    refusal?: Refusal;
  } | null>(null);
  /** The version that our last accepted move answered. */
  #answered = $state(-1);
  #sent = $state.raw<Sent | null>(null);
  #left = false;
  /** A move is being held until its warning is known, or answered. */
  #holding = false;

  constructor(
    first: Position,
    readonly keys: Keys,
  ) {
    this.id = first.id;
    this.tokens = keys.tokens;
    this.seats = seatsOf(keys.tokens);
    this.watchingToken = watchingToken(keys.tokens);
    this.feed = new Feed(first, this.watchingToken);
  }

  get shared(): boolean {
    return this.seats.length > 1;
  }

  /** The key for what any player or the host may do. A spectator has none. */
  get token(): string | null {
    return this.tokens[this.seats[0]] ?? this.keys.host;
  }

  /** Whether a person at this screen plays a seat. */
  plays(seat: number): boolean {
    return this.seats.includes(seat) && !this.feed.now.seats[seat].bot;
  }

  /**
   * A command is on its way, or was not stored and is being sent again. A move is done with once
   * the table has passed it, which the socket often tells before the reply does.
   */
  get sending(): boolean {
    return !!this.#sent && (this.#sent.answers ?? Infinity) >= this.feed.position.version;
  }

  /** Whether the table, as shown, is waiting for someone at this screen. */
  readonly due = $derived.by(() => {
    const { version, actor } = this.feed.position;
    return this.plays(actor) && version === this.feed.heard && version > this.#answered;
  });

  get #opened(): Position | null {
    if (!this.shared) return this.feed.position;
    const own = this.#own; // It has no moves if a bot had the seat when it was fetched.
    return own?.version === this.feed.position.version && own.moves.length ? own : null;
  }

  /** Whether the others must look away before the next decision is shown. */
  get covered(): boolean {
    if (!this.due || !this.feed.position.private || this.#opened) return false;
    const last = this.#own; // No cover is needed between two secret decisions of one player.
    const { version, actor } = this.feed.position;
    return !(last?.private && last.seat === actor && last.version === version - 1);
  }

  get shown(): Position {
    const position = this.feed.position;
    return (position.private && this.due && this.#opened) || position;
  }

  readonly turn = $derived.by((): Turn | null => {
    const position = this.#opened;
    if (!this.due || !position || this.feed.position.over) return null;
    const choice = this.#choice?.version === position.version ? this.#choice : null;
    const selected = choice?.move ?? null;
    const select = (move: string | null, keep = false, rest?: string[]) => {
      if (this.sending || this.#holding) return;
      if (move === null || position.moves.includes(move)) {
        this.#choice = { version: position.version, move, rest };
        if (move !== null) void this.line.look(position, this.tokens[position.actor], move);
      } else {
        // The server holds the rules, and will say why not.
        void this.#play(position, move, keep ? selected : null);
      }
    };
    const make = (move: string | null) => {
      if (move !== null && !this.sending && !this.#holding) {
        void this.#playWarily(position, move, move === selected);
      }
    };
    const confirm = () => make(selected);
    const line = this.line;
    return {
      moves: position.moves,
      previews: position.previews,
      selected,
      rest: choice?.rest,
      refusal: choice?.refusal ?? null,
      get warning() {
        return line.warningFor(position, selected);
      },
      select,
      confirm,
      make,
      pick: (move) => (move === selected ? confirm() : select(move)),
    };
  });

  /** The seat here that chose most recently, if it can take that back. */
  get undoer(): number | undefined {
    return this.feed.position.may_undo.find((seat) => this.plays(seat));
  }

  /** On a shared screen, fetch what the seat to act may see and do. */
  async open(): Promise<void> {
    const { id, actor } = this.feed.position;
    if (this.#opened) return;
    const own = await this.#insist(() => api<Position>(`tables/${id}`, this.tokens[actor]));
    // By the time of the reply the turn may have passed on, and a later request been answered.
    if (own?.actor !== actor || own.version < (this.#own?.version ?? 0)) return;
    this.#own = own;
  }

  async undo(): Promise<void> {
    if (this.undoer === undefined) return;
    // The others may be asked to agree, so any secret is covered before they look.
    if (this.feed.position.private) this.#own = null;
    await this.#command(this.undoer, "undo", { version: this.feed.heard });
  }

  /** Answer an undo request for every seat here that has a say in it. */
  async answerUndo(agree: boolean): Promise<void> {
    const { version, undo_request: asked } = this.feed.now;
    if (!asked) return;
    const voters = [...asked.waiting, asked.seat].filter((seat) => this.seats.includes(seat));
    for (const seat of agree ? voters.filter((s) => s !== asked.seat) : voters.slice(0, 1)) {
      await this.#command(seat, "undo/answer", { version, agree });
    }
  }

  /** Send, once, a command that is not a move. Its result comes through the feed. */
  async arrange(route: string, body: object = {}, token = this.token): Promise<boolean> {
    try {
      await api(`tables/${this.id}/${route}`, token, body);
      this.trouble = null;
      return true;
    } catch (error) {
      this.trouble = explain(error);
      return false;
    }
  }

  leave(): void {
    this.#left = true;
    this.feed.stop();
  }

  async #playWarily(position: Position, move: string, selected: boolean): Promise<void> {
    const { version, actor } = position;
    this.#holding = true;
    const goOn = await this.line.cross(position, this.tokens[actor], move);
    this.#holding = false;
    if (goOn && (await this.#play(position, move))) return;
    // A refusal is what stops a gesture.
    const refused = this.#choice?.version === version && this.#choice.refusal;
    if (selected || refused || version !== this.feed.position.version) return;
    this.#choice = {
      version,
      move: null,
      refusal: { message: (goOn && this.trouble) || say("held-back") },
    };
  }

  async #play(position: Position, move: string, otherwise: string | null = null): Promise<boolean> {
    const { version, actor } = position;
    const body = { id: commandId(), version, move };
    const refused = (refusal: Refusal) => (this.#choice = { version, move: otherwise, refusal });
    this.feed.hurry();
    const made = !!(await this.#command(actor, "moves", body, { answers: version, refused }));
    if (made) this.#answered = Math.max(this.#answered, version);
    return made;
  }

  async #command(seat: number, route: string, body: object, sent: Sent = {}) {
    const path = `tables/${this.feed.position.id}/${route}`;
    this.#sent = sent;
    const reply = await this.#insist(
      () => api<Position>(path, this.tokens[seat], body),
      sent.refused,
    );
    if (this.#sent === sent) this.#sent = null;
    if (reply && !this.shared) this.feed.receive(reply);
    else if (reply && !this.feed.online) await this.feed.refresh();
    return reply;
  }

  /** Repeat a request until the server answers it. A move's id keeps it from being made twice. */
  async #insist(send: () => Promise<Position>, refused?: (why: Refusal) => void) {
    while (!this.#left) {
      try {
        const reply = await send();
        this.trouble = null;
        return reply;
      } catch (error) {
        const reason = asRefused(error);
        const byRule = reason.rule !== undefined && refused !== undefined;
        this.trouble = byRule ? null : reason.message;
        if (byRule) refused({ message: reason.message, rule: reason.rule });
        if (reason.status === 401) this.feed.refused = true;
        if (reason.status === 409) await this.feed.refresh();
        if (!reason.passing) break;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    return null;
  }
}
