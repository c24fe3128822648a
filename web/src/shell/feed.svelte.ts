/** A table's positions as they arrive, shown one at a time so that each move can be followed. */

import { api } from "./api";
import { settings } from "./settings.svelte";
import { sharing } from "./sharing";
import type { GameEvent, Note, Position } from "./types";
import { Wire } from "./wire";

const PAUSE_MS = { brisk: 120, least: 650, perEvent: 250, most: 1700 };

export class Feed {
  /** The position being shown. */
  position: Position;
  /** The newest one heard of. `position` lags behind it while moves are being shown. */
  now: Position;
  /** When `now` arrived, which its clock counts from. */
  heardAt = Date.now();
  log: GameEvent[];
  notes: Note[];
  latest = $state.raw<GameEvent[]>([]);
  online = $state(true);
  /** The server has no room for this page's socket. */
  crowded = $state(false);
  /** A key is void, or the table is gone. */
  refused = $state(false);

  #queue: Position[] = [];
  #pause: ReturnType<typeof setTimeout> | undefined;
  #wire: Wire | undefined;

  constructor(
    first: Position,
    private token: string | null,
  ) {
    this.position = $state.raw(first);
    this.now = $state.raw(first);
    this.log = $state.raw(first.log ?? []);
    this.notes = $state.raw(first.notes);
  }

  get heard(): number {
    return this.now.version;
  }

  start(): void {
    this.#wire = new Wire(this.now.id, this.token, {
      hear: (position, first) => {
        this.online = true;
        // A server that was restored from a backup is behind us, and is right all the same.
        if (first && position.revision < this.now.revision) this.#jumpTo(position);
        else this.receive(position);
      },
      lose: (status) => {
        if (status === 401 || status === 404) this.refused = true;
        else this.online = false;
        this.crowded = status === 429;
      },
    });
  }

  stop(): void {
    this.#wire?.stop();
    clearTimeout(this.#pause);
  }

  receive(position: Position): void {
    const known = new Set(this.notes.map((note) => note.number));
    const notes = position.notes.filter((note) => !known.has(note.number));
    if (notes.length) this.notes = [...this.notes, ...notes].sort((a, b) => a.number - b.number);

    const ahead = position.version - this.heard;
    if (ahead < 0 || (ahead === 0 && position.revision <= this.now.revision)) return;
    if (ahead === 0 && position.closed === this.now.closed) return this.#amend(position);
    if (position.log) return this.#jumpTo(position);
    if (ahead !== 1) return void this.refresh();
    this.#hear(position);
    this.#queue.push(this.now);
    if (this.#pause === undefined || document.hidden) this.hurry();
  }

  async refresh(): Promise<boolean> {
    const whole = await api<Position>(`tables/${this.now.id}`, this.token).catch(() => null);
    if (whole) this.receive(whole); // Otherwise the socket catches up when it reconnects.
    return whole !== null;
  }

  /** Cut the present pause short, as when the player has already answered what it shows. */
  hurry(): void {
    clearTimeout(this.#pause);
    this.#showNext();
  }

  #hear(position: Position): void {
    this.heardAt = Date.now();
    const [old, { seats, options }] = [this.now, position];
    // A board takes a new view for a new position, so only the view's parts are kept.
    const view = sharing(old.view as object, position.view as object);
    this.now = { ...position, ...sharing(old, { seats, options }), view };
  }

  #jumpTo(whole: Position): void {
    this.#hear(whole);
    this.#queue = [];
    this.position = this.now;
    this.log = whole.log ?? [];
    this.notes = whole.notes;
    this.latest = [];
  }

  /** Something has changed round the game. The view stays, and with it any half-made gesture. */
  #amend(position: Position): void {
    this.#hear(position);
    const { moves, previews, may_undo } = position;
    const last = this.#queue.pop();
    if (last) this.#queue.push({ ...last, moves, previews, may_undo });
    else if (`${moves} ${may_undo}` !== `${this.position.moves} ${this.position.may_undo}`) {
      this.position = { ...this.position, moves, previews, may_undo };
    }
  }

  #showNext(): void {
    const next = this.#queue.shift();
    this.#pause = undefined;
    if (!next) return;
    this.position = next;
    if (!next.events?.length) return this.#showNext(); // A part of a turn, with nothing to watch.
    this.latest = next.events;
    this.log = [...this.log, ...this.latest];
    const calm = Math.min(PAUSE_MS.most, PAUSE_MS.least + PAUSE_MS.perEvent * this.latest.length);
    this.#pause = setTimeout(() => this.#showNext(), settings.brisk ? PAUSE_MS.brisk : calm);
  }
}
