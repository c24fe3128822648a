/** A table's socket, kept alive. After sleep or lost signal, a dead one can still look open. */

import type { Position } from "./types";

const RECONNECT_MS = { least: 250, most: 4000 };
const PING_MS = 20_000;
const PATIENCE_MS = 6000;
const CLOSE_CODES = 4000;

interface Ear {
  /** `first` is true of the whole state that begins each connection. */
  hear(position: Position, first: boolean): void;
  /** `status` is HTTP's, if the server gave a reason. */
  lose(status: number | null): void;
}

export class Wire {
  #socket: WebSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #wait = RECONNECT_MS.least;
  #stopped = new AbortController();

  constructor(
    private table: string,
    private token: string | null,
    private ear: Ear,
  ) {
    const until = { signal: this.#stopped.signal };
    addEventListener("online", () => this.#connect(), until);
    addEventListener("offline", () => this.#lose(null), until);
    document.addEventListener("visibilitychange", () => document.hidden || this.#ping(), until);
    this.#connect();
  }

  stop(): void {
    this.#stopped.abort();
    this.#drop();
  }

  #connect(): void {
    this.#drop();
    const address = new URL(`api/tables/${this.table}/live`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    let first = true;
    socket.onopen = () => socket.send(JSON.stringify({ token: this.token, after: null }));
    socket.onclose = ({ code }) => this.#lose(code > CLOSE_CODES ? code - CLOSE_CODES : null);
    socket.onmessage = ({ data }) => {
      this.#wait = RECONNECT_MS.least;
      this.#after(PING_MS, () => this.#ping());
      const message = JSON.parse(data);
      if (message.pong) return;
      this.ear.hear(message, first);
      first = false;
    };
    this.#after(3 * PATIENCE_MS, () => this.#lose(null));
  }

  #ping(): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return this.#connect();
    this.#socket.send("ping");
    this.#after(PATIENCE_MS, () => this.#lose(null));
  }

  #lose(status: number | null): void {
    this.#drop();
    this.#after(this.#wait, () => this.#connect());
    this.#wait = Math.min(2 * this.#wait, RECONNECT_MS.most);
    this.ear.lose(status);
  }

  #drop(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #after(wait: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, wait);
  }
}
