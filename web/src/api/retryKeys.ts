/** Lets a request that creates something be sent again when its reply is lost. */

import { readStored, writeStored } from "../storage/local";
import { commandId } from "./commandId";
import { asApiError } from "./errors";
import type { JoinRequest } from "./generated/payloads";

const RETRY = "retry.";

interface Unanswered<Request> {
  request: Request;
  retry_key: string;
}

/** The last request to join a table, if no reply came to it. */
export function unansweredJoin(table: string): JoinRequest | undefined {
  return readStored<Unanswered<JoinRequest>>(`${RETRY}tables/${table}/join`)?.request;
}

/** The token with which a seat's new link was asked for, if no reply came. */
export function unansweredReissue(table: string, seat: number): string | undefined {
  const name = `${RETRY}tables/${table}/seats/${seat}/link`;
  return readStored<Unanswered<{ token: string }>>(name)?.request.token;
}

/**
 * Sends a request with the key of any unanswered one to this path, even from before a reload.
 * `request` is what a later page would need in order to send it again.
 */
export async function withRetryKey<Reply>(
  path: string,
  send: (retry_key: string) => Promise<Reply>,
  request: unknown = null,
): Promise<Reply> {
  const earlier = readStored<Unanswered<unknown>>(RETRY + path);
  const retry_key = earlier?.retry_key ?? `${commandId()}-${commandId()}`;
  writeStored(RETRY + path, { request, retry_key });
  try {
    const reply = await send(retry_key);
    writeStored(RETRY + path, null);
    return reply;
  } catch (error) {
    if (!asApiError(error).retryable) writeStored(RETRY + path, null);
    throw error;
  }
}
