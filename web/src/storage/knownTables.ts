/** The tables that this browser has opened, with its tokens for them. */

import { readStored, storedNames, writeStored } from "./local";

/** A seat's token, or null where this browser does not hold the seat. */
export type Tokens = (string | null)[];

const TABLE = "table.";

export interface KnownTable {
  id: string;
  tokens: Tokens;
  opened: number;
  host?: string | null;
  invitation?: string;
  /** Whether the player has yet to be offered their private link to keep. */
  offerLink?: boolean;
  /** Whether its rematch has been put on the list, from which the player may since have removed it. */
  rematchListed?: boolean;
}

export function knownTable(id: string): KnownTable {
  return readStored<KnownTable>(TABLE + id) ?? { id, tokens: [], opened: Date.now() };
}

export function updateKnownTable(id: string, change: Partial<KnownTable>): void {
  writeStored(TABLE + id, { ...knownTable(id), ...change, opened: Date.now() });
}

/** Notes something about a table without moving it up the list. */
export function markKnownTable(id: string, change: Partial<KnownTable>): void {
  const known = readStored<KnownTable>(TABLE + id);
  if (known) writeStored(TABLE + id, { ...known, ...change });
}

export function storeSeatToken(id: string, seat: number, token: string): void {
  const { tokens } = knownTable(id);
  tokens[seat] = token;
  updateKnownTable(id, { tokens });
}

export function forgetTable(id: string): void {
  writeStored(TABLE + id, null);
  writeStored(`seen.${id}`, null);
  writeStored(`read.${id}`, null);
  writeStored(`ended.${id}`, null);
  writeStored(`unsent.${id}`, null);
}

/** The tables opened here, the latest first. */
export function knownTables(): KnownTable[] {
  return storedNames()
    .filter((name) => name.startsWith(TABLE))
    .flatMap((name) => readStored<KnownTable>(name) ?? [])
    .sort((a, b) => b.opened - a.opened);
}
