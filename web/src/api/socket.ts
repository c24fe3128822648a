/** A table's socket, kept alive. After sleep or lost signal, a dead one can still look open. */

import type { TableListener } from "./backend";

const RECONNECT_MS = { least: 250, most: 4000 };
const PING_MS = 20_000;
const TIMEOUT_MS = 6000;
const CLOSE_CODES = 4000;

export class TableSocket {
  #socket: WebSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #wait = RECONNECT_MS.least;
  #stopped = new AbortController();

  constructor(
    private table: string,
    private token: string | null,
    private listener: TableListener,
  ) {
    const until = { signal: this.#stopped.signal };
    addEventListener("online", () => this.#connect(), until);
    addEventListener("offline", () => this.#disconnect(null), until);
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
    socket.onclose = ({ code }) => this.#disconnect(code > CLOSE_CODES ? code - CLOSE_CODES : null);
    socket.onmessage = ({ data }) => {
      this.#wait = RECONNECT_MS.least;
      this.#after(PING_MS, () => this.#ping());
      const message = JSON.parse(data);
      if (message.pong) return;
      this.listener.onState(message, first);
      first = false;
    };
    this.#after(3 * TIMEOUT_MS, () => this.#disconnect(null));
  }

  #ping(): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return this.#connect();
    this.#socket.send("ping");
    this.#after(TIMEOUT_MS, () => this.#disconnect(null));
  }

  #disconnect(status: number | null): void {
    this.#drop();
    this.#after(this.#wait, () => this.#connect());
    this.#wait = Math.min(2 * this.#wait, RECONNECT_MS.most);
    this.listener.onDisconnect(status);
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
