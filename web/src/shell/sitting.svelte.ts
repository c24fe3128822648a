/** This browser's part in a table: the seats that it holds and the commands that it sends. */

import { api, asRefused } from "./api";
import { Feed } from "./feed.svelte";
import type { Tokens } from "./storage";
import type { Position, Refusal, Turn } from "./types";

const RETRY_MS = 1000;

/** `crypto.randomUUID` is missing over plain HTTP, which friends on a home network use. */
function commandId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

function seatsOf(tokens: Tokens): number[] {
  return tokens.flatMap((token, seat) => (token ? [seat] : []));
}

/** A screen that several people share watches as a spectator, and so shows nobody's secrets. */
function watchingToken(tokens: Tokens): string | null {
  const seats = seatsOf(tokens);
  return seats.length === 1 ? tokens[seats[0]] : null;
}

export async function sitDown(id: string, tokens: Tokens): Promise<Sitting> {
  return new Sitting(await api<Position>(`tables/${id}`, watchingToken(tokens)), tokens);
}

export class Sitting {
  readonly feed: Feed;
  readonly seats: number[];
  readonly watchingToken: string | null;
  /** A command is on its way, or was not stored and is being sent again. */
  sending = $state(false);
  /** Why the last command failed, where no rule is to blame. */
  trouble = $state<string | null>(null);

  /** On a shared screen, the table as the seat to act sees it. */
  #own = $state.raw<Position | null>(null);
  #choice = $state.raw<{ version: number; move: string | null; refusal?: Refusal } | null>(null);
  /** The version that our last accepted move answered. */
  #answered = $state(-1);
  #sentAt = $state(-1);
  #left = false;

  constructor(
    first: Position,
    readonly tokens: Tokens,
  ) {
    this.seats = seatsOf(tokens);
    this.watchingToken = watchingToken(tokens);
    this.feed = new Feed(first, this.watchingToken);
  }

  get shared(): boolean {
    return this.seats.length > 1;
  }

  /** Whether the table, as shown, is waiting for someone at this screen. */
  get due(): boolean {
    const { version, actor } = this.feed.position;
    // The socket can bring the next position before the reply to the move that led to it.
    if (this.sending && version !== this.#sentAt) return false;
    return this.seats.includes(actor) && version === this.feed.heard && version > this.#answered;
  }

  get #opened(): Position | null {
    if (!this.shared) return this.feed.position;
    return this.#own?.version === this.feed.position.version ? this.#own : null;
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

  get turn(): Turn | null {
    const position = this.#opened;
    if (!this.due || !position || this.feed.position.over) return null;
    const choice = this.#choice?.version === position.version ? this.#choice : null;
    const selected = choice?.move ?? null;
    const select = (move: string | null, keep = false) => {
      if (this.sending) return;
      if (move === null || position.moves.includes(move)) {
        this.#choice = { version: position.version, move };
      } else {
        // The server holds the rules, and will say why not.
        void this.#play(position, move, keep ? selected : null);
      }
    };
    const make = (move: string | null) => {
      if (move !== null && !this.sending) void this.#play(position, move);
    };
    const confirm = () => make(selected);
    return {
      moves: position.moves,
      previews: position.previews,
      selected,
      refusal: choice?.refusal ?? null,
      select,
      confirm,
      make,
      pick: (move) => (move === selected ? confirm() : select(move)),
    };
  }

  /** The seat here that chose most recently, if it can take that back. */
  get undoer(): number | undefined {
    return this.feed.position.may_undo.find((seat) => this.seats.includes(seat));
  }

  /** On a shared screen, fetch what the seat to act may see and do. */
  async open(): Promise<void> {
    const { id, actor } = this.feed.position;
    if (this.#opened) return;
    const own = await this.#insist(() => api<Position>(`tables/${id}`, this.tokens[actor]));
    // By the time of the reply the turn may have passed on, and a later request been answered.
    if (own?.actor === actor && own.version >= (this.#own?.version ?? 0)) this.#own = own;
  }

  async undo(): Promise<void> {
    if (this.undoer === undefined) return;
    // The others may be asked to agree, so any secret is covered before they look.
    if (this.feed.position.private) this.#own = null;
    await this.#command(this.undoer, "undo", { version: this.feed.heard });
  }

  /** Answer an undo request for every seat here that has a say in it. */
  async answerUndo(agree: boolean): Promise<void> {
    const { version, undo_request: asked } = this.feed.position;
    if (!asked) return;
    const voters = [...asked.waiting, asked.seat].filter((seat) => this.seats.includes(seat));
    for (const seat of agree ? voters.filter((s) => s !== asked.seat) : voters.slice(0, 1)) {
      await this.#command(seat, "undo/answer", { version, agree });
    }
  }

  async close(): Promise<void> {
    await this.#command(this.seats[0], "close", {});
  }

  leave(): void {
    this.#left = true;
    this.feed.stop();
  }

  async #play(position: Position, move: string, otherwise: string | null = null): Promise<void> {
    const { version, actor } = position;
    const body = { id: commandId(), version, move };
    const refused = (refusal: Refusal) => (this.#choice = { version, move: otherwise, refusal });
    this.feed.hurry();
    if (await this.#command(actor, "moves", body, refused)) this.#answered = version;
  }

  async #command(seat: number, route: string, body: object, refused?: (why: Refusal) => void) {
    const path = `tables/${this.feed.position.id}/${route}`;
    this.sending = true;
    this.#sentAt = this.feed.position.version;
    const reply = await this.#insist(() => api<Position>(path, this.tokens[seat], body), refused);
    this.sending = false;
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
        if (reason.status === 409) await this.feed.refresh();
        if (!reason.passing) break;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    return null;
  }
}
