/** A table's positions as they arrive, shown one at a time so that each move can be followed. */

import { api } from "./api";
import { settings } from "./settings.svelte";
import type { GameEvent, Position } from "./types";

const PAUSE_MS = { brisk: 120, least: 650, perEvent: 250, most: 1700 };
const LONGEST_RECONNECT_MS = 4000;

export class Feed {
  position: Position;
  log: GameEvent[];
  latest = $state.raw<GameEvent[]>([]);
  online = $state(true);
  /** The newest version heard of. `position` lags behind it while moves are being shown. */
  heard: number;

  #queue: Position[] = [];
  #pause: ReturnType<typeof setTimeout> | undefined;
  #socket: WebSocket | undefined;
  #stopped = false;

  constructor(
    first: Position,
    private token: string | null,
  ) {
    this.position = $state.raw(first);
    this.log = $state.raw(first.log ?? []);
    this.heard = $state(first.version);
  }

  start(wait = 250): void {
    if (this.#stopped) return;
    const address = new URL(`api/tables/${this.position.id}/live`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    socket.onopen = () => {
      // After a break the whole state is asked for, since an undo request may have come or gone.
      socket.send(JSON.stringify({ token: this.token, after: this.online ? this.heard : null }));
    };
    socket.onmessage = (message) => {
      this.online = true;
      wait = 250;
      this.receive(JSON.parse(message.data));
    };
    socket.onclose = () => {
      this.online = false;
      setTimeout(() => this.start(Math.min(2 * wait, LONGEST_RECONNECT_MS)), wait);
    };
  }

  stop(): void {
    this.#stopped = true;
    this.#socket?.close();
    clearTimeout(this.#pause);
  }

  receive(position: Position): void {
    if (position.log) {
      if (position.version < this.heard) return;
      this.#queue = [];
      this.heard = position.version;
      this.position = position;
      this.log = position.log;
      this.latest = [];
    } else if (position.version === this.heard + 1) {
      this.heard = position.version;
      this.#queue.push(position);
      if (this.#pause === undefined) this.#showNext();
    } else if (position.version > this.heard) {
      void this.refresh();
    }
  }

  async refresh(): Promise<void> {
    const whole = await api<Position>(`tables/${this.position.id}`, this.token).catch(() => null);
    if (whole) this.receive(whole); // Otherwise the socket catches up when it reconnects.
  }

  /** Cut the present pause short, as when the player has already answered what it shows. */
  hurry(): void {
    clearTimeout(this.#pause);
    this.#showNext();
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
