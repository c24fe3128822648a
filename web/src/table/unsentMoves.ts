/** Keeps a confirmed move on the device until the table has it, through a reload or a trip Home. */

import { backend } from "../api";
import { asApiError } from "../api/errors";
import type { MoveRequest } from "../api/generated/payloads";
import { knownTable } from "../storage/knownTables";
import { readStored, storedNames, writeStored } from "../storage/local";

const UNSENT = "unsent.";
const RETRY_MS = 3000;

export interface UnsentMove {
  seat: number;
  request: MoveRequest;
  /** It was waiting for its warning, so it is not to be sent without the player. */
  held?: boolean;
}

export function unsentMove(table: string): UnsentMove | null {
  return readStored<UnsentMove>(UNSENT + table);
}

export function keepUnsent(table: string, move: UnsentMove): void {
  writeStored(UNSENT + table, move);
}

/** Forgets a move, unless a later one has taken its place. */
export function forgetUnsent(table: string, { request }: UnsentMove): void {
  if (unsentMove(table)?.request.id === request.id) writeStored(UNSENT + table, null);
}

/**
 * Sends a table's move while its page is not open. One that is refused stays, so that the page can
 * say so. The move's id keeps it from being made twice.
 */
export async function sendUnsent(table: string): Promise<void> {
  for (let move; (move = unsentMove(table)) && !move.held;) {
    const token = knownTable(table).tokens[move.seat];
    if (!token) return;
    try {
      await backend.move(table, token, move.request);
      return forgetUnsent(table, move);
    } catch (error) {
      const { retryable, status } = asApiError(error);
      if (status === 404) forgetUnsent(table, move);
      if (!retryable) return;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

export function sendAllUnsent(): void {
  for (const name of storedNames()) {
    if (name.startsWith(UNSENT)) void sendUnsent(name.slice(UNSENT.length));
  }
}
