/** Gets the tokens for a table's seats and host, and checks which of them are still valid. */

import { backend } from "../api";
import { asApiError } from "../api/errors";
import type { NewTableRequest } from "../api/generated/payloads";
import { knownTable, updateKnownTable, type Tokens } from "../storage/knownTables";
import { readStored } from "../storage/local";

export interface Credentials {
  tokens: Tokens;
  host: string | null;
  /** The seats here that a friend has handed over. */
  borrowed: number[];
  /** Whether a token that this browser held is no longer valid. */
  lost: boolean;
}

export const NO_CREDENTIALS: Credentials = { tokens: [], host: null, borrowed: [], lost: false };

/** Creates a table and stores its tokens. Returns its id. */
export async function createTable(table: NewTableRequest): Promise<string> {
  const password = readStored<string>("password");
  const { id, tokens, host, invitation } = await backend.createTable({ ...table, password });
  updateKnownTable(id, { tokens, host, invitation });
  return id;
}

/** The same tokens open a table's rematch. */
export function copyTokens(from: string, to: string): void {
  const { tokens, host, invitation } = knownTable(from);
  const there = knownTable(to);
  if (!there.tokens.some(Boolean) && !there.host)
    updateKnownTable(to, { tokens, host, invitation });
}

/** Checks the tokens held here and those that a link brought, and keeps the ones that work. */
export async function checkTokens(id: string, brought: string[]): Promise<Credentials> {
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
  return {
    tokens,
    host,
    borrowed: seats.flatMap((seat, number) => (seat.guest ? [number] : [])),
    lost: held.tokens.some((token, seat) => token && !tokens[seat]),
  };
}
