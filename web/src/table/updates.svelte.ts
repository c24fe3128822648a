/** A table's positions as they arrive, shown one at a time so that each move can be followed. */

import { backend } from "../api";
import type { Subscription } from "../api/backend";
import type { GameEvent, Note, TableMessage } from "../api/generated/payloads";
import { settings } from "../storage/settings.svelte";
import { reuseUnchanged } from "./reuseUnchanged";

const PAUSE_MS = { brisk: 120, least: 650, perEvent: 250, most: 1700 };

export class TableUpdates {
  /** The position being shown. */
  position: TableMessage;
  /** The newest one received. `position` lags behind it while moves are being shown. */
  now: TableMessage;
  /** When `now` arrived, which its clock counts from. */
  receivedAt = Date.now();
  log: GameEvent[];
  notes: Note[];
  latest = $state.raw<GameEvent[]>([]);
  online = $state(true);
  /** The server has no room for this page's socket. */
  crowded = $state(false);
  /** A token is no longer valid, or the table is gone. */
  refused = $state(false);

  #queue: TableMessage[] = [];
  #pause: ReturnType<typeof setTimeout> | undefined;
  #subscription: Subscription | undefined;

  constructor(
    first: TableMessage,
    private token: string | null,
  ) {
    this.position = $state.raw(first);
    this.now = $state.raw(first);
    this.log = $state.raw("log" in first ? first.log : []);
    this.notes = $state.raw(first.notes);
  }

  get newestVersion(): number {
    return this.now.version;
  }

  start(): void {
    this.#subscription = backend.subscribe(this.now.id, this.token, {
      onState: (position, first) => {
        this.online = true;
        // A server that was restored from a backup is behind us, and is right all the same.
        if (first && position.revision < this.now.revision) this.#jumpTo(position);
        else this.receive(position);
      },
      onDisconnect: (status) => {
        if (status === 401 || status === 404) this.refused = true;
        else this.online = false;
        this.crowded = status === 429;
      },
    });
  }

  stop(): void {
    this.#subscription?.stop();
    clearTimeout(this.#pause);
  }

  receive(position: TableMessage): void {
    const known = new Set(this.notes.map((note) => note.number));
    const notes = position.notes.filter((note) => !known.has(note.number));
    if (notes.length) this.notes = [...this.notes, ...notes].sort((a, b) => a.number - b.number);

    const ahead = position.version - this.newestVersion;
    if (ahead < 0 || (ahead === 0 && position.revision <= this.now.revision)) return;
    if (ahead === 0 && position.closed === this.now.closed) return this.#updateInPlace(position);
    if ("log" in position) return this.#jumpTo(position);
    if (ahead !== 1) return void this.refresh();
    this.#setNewest(position);
    this.#queue.push(this.now);
    if (this.#pause === undefined || document.hidden) this.skipPause();
  }

  async refresh(): Promise<boolean> {
    const whole = await backend.table(this.now.id, this.token).catch(() => null);
    if (whole) this.receive(whole); // Otherwise the socket catches up when it reconnects.
    return whole !== null;
  }

  /** Cut the present pause short, as when the player has already answered what it shows. */
  skipPause(): void {
    clearTimeout(this.#pause);
    this.#showNext();
  }

  #setNewest(position: TableMessage): void {
    this.receivedAt = Date.now();
    const [old, { seats, options }] = [this.now, position];
    // A board takes a new view for a new position, so only the view's parts are kept.
    const view = reuseUnchanged(old.view as object, position.view as object);
    this.now = { ...position, ...reuseUnchanged(old, { seats, options }), view };
  }

  #jumpTo(whole: TableMessage): void {
    this.#setNewest(whole);
    this.#queue = [];
    this.position = this.now;
    this.log = "log" in whole ? whole.log : [];
    this.notes = whole.notes;
    this.latest = [];
  }

  /**
   * Something other than the position has changed. The view is kept, and with it any half-made
   * gesture.
   */
  #updateInPlace(position: TableMessage): void {
    this.#setNewest(position);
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
    if (!("events" in next && next.events.length)) return this.#showNext(); // A part of a turn, with nothing to watch.
    this.latest = next.events;
    this.log = [...this.log, ...this.latest];
    const pause = Math.min(PAUSE_MS.most, PAUSE_MS.least + PAUSE_MS.perEvent * this.latest.length);
    this.#pause = setTimeout(() => this.#showNext(), settings.brisk ? PAUSE_MS.brisk : pause);
  }
}
