/** Gets the tokens for a table's seats and host, and checks which of them are still valid. */

import { backend } from "../api";
import { asApiError } from "../api/errors";
import type { NewTableRequest } from "../api/generated/payloads";
import { unansweredReissue } from "../api/retryKeys";
import { knownTable, storeSeatToken, updateKnownTable, type Tokens } from "../storage/knownTables";
import { readStored } from "../storage/local";

const MOST_REMATCHES_MISSED = 10;

export interface Credentials {
  tokens: Tokens;
  host: string | null;
  /** The seats here that a friend has handed over. */
  borrowed: number[];
  /** Whether a token that this browser held is no longer valid. */
  lost: boolean;
  /** The seats that a link has just added to those that were held here. */
  gained: number[];
}

export const NO_CREDENTIALS: Credentials = {
  tokens: [],
  host: null,
  borrowed: [],
  lost: false,
  gained: [],
};

/** Creates a table and stores its tokens. Returns its id. */
export async function createTable(table: NewTableRequest): Promise<string> {
  const password = readStored<string>("password");
  const { id, tokens, host, invitation } = await backend.createTable({ ...table, password });
  updateKnownTable(id, { tokens, host, invitation, offerLink: table.seats.includes("open") });
  return id;
}

/** The same tokens open a table's rematch. */
export function copyTokens(from: string, to: string): void {
  const { tokens, host, invitation } = knownTable(from);
  if (!holdsTokens(to)) updateKnownTable(to, { tokens, host, invitation });
}

/** Makes this browser forget some seats. Their tokens stay valid. */
export function dropSeats(id: string, seats: number[]): void {
  const tokens = knownTable(id).tokens.map((token, seat) => (seats.includes(seat) ? null : token));
  updateKnownTable(id, { tokens });
}

/** Takes the tokens of the latest table, of those that led to this rematch, that is known here. */
async function inheritTokens(id: string): Promise<void> {
  let earlier = (await backend.summary(id)).follows;
  for (let back = 0; earlier && back < MOST_REMATCHES_MISSED; back++) {
    if (holdsTokens(earlier)) return copyTokens(earlier, id);
    earlier = (await backend.summary(earlier).catch(() => null))?.follows ?? null;
  }
}

/** Asks again for a new link whose reply was lost, since that request made the old one void. */
async function finishReissues(id: string): Promise<void> {
  for (const [seat, token] of knownTable(id).tokens.entries()) {
    if (!token || unansweredReissue(id, seat) !== token) continue;
    try {
      storeSeatToken(id, seat, (await backend.replaceSeatToken(id, token, seat)).token);
    } catch (error) {
      if (asApiError(error).retryable) throw error;
    }
  }
}

function holdsTokens(id: string): boolean {
  const { tokens, host } = knownTable(id);
  return tokens.some(Boolean) || !!host;
}

/** Checks the tokens held here and those that a link brought, and keeps the ones that work. */
export async function checkTokens(id: string, brought: string[]): Promise<Credentials> {
  if (!brought.length && !holdsTokens(id)) await inheritTokens(id);
  await finishReissues(id);
  const held = knownTable(id);
  const all = [...new Set([...held.tokens, held.host, ...brought].flatMap((key) => key ?? []))];
  const roles = await Promise.all(
    all.map((token) =>
      backend.summary(id, token).catch((error) => {
        if (asApiError(error).status !== 401 || brought.includes(token)) throw error;
      }),
    ),
  );
  const seats: { token: string; guest: boolean }[] = [];
  let host: string | null = null;
  for (const [number, role] of roles.entries()) {
    if (role?.host) host = all[number];
    if (role?.seat != null && !(role.guest && seats[role.seat])) {
      seats[role.seat] = { token: all[number], guest: role.guest };
    }
  }
  const tokens = Array.from(seats, (seat) => seat?.token ?? null);
  if (all.length) updateKnownTable(id, { tokens, host });
  const added = tokens.flatMap((token, seat) =>
    token && token !== host && !held.tokens[seat] && !seats[seat].guest ? [seat] : [],
  );
  const wasHere = all.some((token, number) => roles[number] && !brought.includes(token));
  return {
    gained: wasHere ? added : [],
    tokens,
    host,
    borrowed: seats.flatMap((seat, number) => (seat.guest ? [number] : [])),
    lost: held.tokens.some((token, seat) => token && !tokens[seat]),
  };
}
