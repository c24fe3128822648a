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

interface KnownTable {
  id: string;
  tokens: Tokens;
  opened: number;
}

/** Note that a table was opened, adding tokens that the server has accepted to those held. Returns them all. */
export function holdTable(id: string, tokens: Tokens = []): Tokens {
  const held = recall<KnownTable>(TABLE + id)?.tokens ?? [];
  const length = Math.max(held.length, tokens.length);
  const all = Array.from({ length }, (_, seat) => tokens[seat] ?? held[seat] ?? null);
  remember(TABLE + id, { id, tokens: all, opened: Date.now() });
  return all;
}

export function forgetTable(id: string): void {
  remember(TABLE + id, null);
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
