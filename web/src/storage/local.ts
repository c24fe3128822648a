/** Reads and writes JSON values in the browser's local storage, under keys that begin `insuto.`. */

const PREFIX = "insuto.";

// Stands in where the browser forbids storage, so that a game still lasts as long as its tab.
const fallback = new Map<string, string>();

export function readStored<T>(name: string): T | null {
  try {
    return JSON.parse(fallback.get(name) ?? localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

export function writeStored(name: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    fallback.delete(name);
  } catch {
    fallback.set(name, JSON.stringify(value));
  }
}

export function storedNames(): string[] {
  const names = new Set(fallback.keys());
  try {
    for (const key of Object.keys(localStorage)) names.add(key.replace(PREFIX, ""));
  } catch {
    // Storage is forbidden, and the fallback has all there is.
  }
  return [...names];
}
