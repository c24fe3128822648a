import { settings } from "./settings.svelte";
import { say } from "./words.svelte";

/** A request that was turned down. Status 0 means that the server was not reached. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly rule?: string,
  ) {
    super(message);
  }

  /** Whether the same request may succeed later. */
  get passing(): boolean {
    return this.status === 0 || this.status === 429 || this.status > 501;
  }
}

const PATIENCE_MS = 15_000;

/** `crypto.randomUUID` is missing over plain HTTP, which friends on a home network use. */
export function commandId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** GET, or POST where there is a body. A Blob goes as it is, and anything else as JSON. */
export async function request(path: string, token?: string | null, body?: object, method?: string) {
  const headers = new Headers({ "Accept-Language": settings.language });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const raw = body === undefined || body instanceof Blob;
  if (!raw) headers.set("Content-Type", "application/json");
  const reply = await fetch(`api/${path}`, {
    method: method ?? (body ? "POST" : "GET"),
    headers,
    body: raw ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => {
    throw new Refused(0, say("unreachable"));
  });
  if (reply.ok) return reply;
  const reason = await reply.json().catch(() => ({}));
  const message = reason.message ?? say("server-failed", { status: reply.status });
  throw new Refused(reply.status, message, reason.rule);
}

export async function api<Reply>(path: string, token?: string | null, body?: object) {
  return (await (await request(path, token, body)).json()) as Reply;
}

export function asRefused(error: unknown): Refused {
  return error instanceof Refused ? error : new Refused(0, say("unreachable"));
}

/** The message of a failure, with the rule that it cites. */
export function explain(error: unknown): string {
  const { message, rule } = asRefused(error);
  return rule ? `${message} (${rule})` : message;
}
