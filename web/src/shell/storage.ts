/** What this browser remembers: settings, and the keys to its seats. */

/** A seat's token, or null where this browser does not hold the seat. */
export type Tokens = (string | null)[];

const PREFIX = "insuto.";
const TABLE = "table.";
// Stands in where the browser forbids storage, so that a game still lasts as long as its tab.
const fallback = new Map<string, string>();

export function recall<T>(name: string): T | null {
  try {
    return JSON.parse(fallback.get(name) ?? localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

export function remember(name: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    fallback.delete(name);
  } catch {
    fallback.set(name, JSON.stringify(value));
  }
}

export interface KnownTable {
  id: string;
  tokens: Tokens;
  opened: number;
  host?: string | null;
  invitation?: string;
}

export function knownTable(id: string): KnownTable {
  return recall<KnownTable>(TABLE + id) ?? { id, tokens: [], opened: Date.now() };
}

export function amendTable(id: string, change: Partial<KnownTable>): void {
  remember(TABLE + id, { ...knownTable(id), ...change, opened: Date.now() });
}

export function holdSeat(id: string, seat: number, token: string): void {
  const { tokens } = knownTable(id);
  tokens[seat] = token;
  amendTable(id, { tokens });
}

export function forgetTable(id: string): void {
  remember(TABLE + id, null);
  remember(`seen.${id}`, null);
  remember(`read.${id}`, null);
}

/** The tables opened here, the latest first. */
export function knownTables(): KnownTable[] {
  const names = new Set(fallback.keys());
  try {
    for (const key of Object.keys(localStorage)) names.add(key.replace(PREFIX, ""));
  } catch {
    // Storage is forbidden, and the fallback has all there is.
  }
  return [...names]
    .filter((name) => name.startsWith(TABLE))
    .flatMap((name) => recall<KnownTable>(name) ?? [])
    .sort((a, b) => b.opened - a.opened);
}
