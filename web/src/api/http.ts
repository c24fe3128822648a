/** One HTTP request to the server, with its failures turned into `ApiError`. */

import { say } from "../i18n/messages.svelte";
import { settings } from "../storage/settings.svelte";
import { ApiError } from "./errors";

const TIMEOUT_MS = 15_000;

/**
 * Sends a GET, or a POST if there is a body. A Blob is sent as it is, and anything else as JSON.
 */
export async function request(path: string, token?: string | null, body?: object, method?: string) {
  const headers = new Headers({ "Accept-Language": settings.language });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const raw = body === undefined || body instanceof Blob;
  if (!raw) headers.set("Content-Type", "application/json");
  const reply = await fetch(`api/${path}`, {
    method: method ?? (body ? "POST" : "GET"),
    headers,
    body: raw ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new ApiError(0, say("unreachable"));
  });
  if (reply.ok) return reply;
  const reason = await reply.json().catch(() => ({}));
  const message = reason.message ?? say("server-failed", { status: reply.status });
  throw new ApiError(reply.status, message, reason.rule);
}
