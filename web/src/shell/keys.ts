/** Getting the keys to a table, and finding out what each is still good for. */

import { api, asRefused } from "./api";
import { amendTable, knownTable, recall, type Tokens } from "./storage";
import type { Glance } from "./types";

export interface Keys {
  tokens: Tokens;
  host: string | null;
  /** The seats here that a friend has handed over. */
  borrowed: number[];
  /** Whether a key that this browser held has been made void. */
  lost: boolean;
}

type Role = Glance & { host: boolean; guest: boolean };

export const NO_KEYS: Keys = { tokens: [], host: null, borrowed: [], lost: false };

/** Lay a table and keep its keys. Returns its id. */
export async function layTable(body: object): Promise<string> {
  type Laid = { id: string; tokens: Tokens; host: string; invitation: string };
  const password = recall<string>("password");
  const { id, tokens, host, invitation } = await api<Laid>("tables", null, { ...body, password });
  amendTable(id, { tokens, host, invitation });
  return id;
}

/** The same keys open a table's rematch. */
export function carryKeys(from: string, to: string): void {
  const { tokens, host, invitation } = knownTable(from);
  const there = knownTable(to);
  if (!there.tokens.some(Boolean) && !there.host) amendTable(to, { tokens, host, invitation });
}

/** Check the keys held here and those that a link brought, and keep the ones that work. */
export async function gatherKeys(id: string, brought: string[]): Promise<Keys> {
  const held = knownTable(id);
  const all = [...new Set([...held.tokens, held.host, ...brought].flatMap((key) => key ?? []))];
  const roles = await Promise.all(
    all.map((token) =>
      api<Role>(`tables/${id}/glance`, token).catch((error) => {
        if (asRefused(error).status !== 401 || brought.includes(token)) throw error;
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
  if (all.length) amendTable(id, { tokens, host });
  return {
    tokens,
    host,
    borrowed: seats.flatMap((seat, number) => (seat.guest ? [number] : [])),
    lost: held.tokens.some((token, seat) => token && !tokens[seat]),
  };
}
