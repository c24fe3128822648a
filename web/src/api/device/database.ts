/** This device's tables, in IndexedDB. Stored tables must keep opening, so no name may change. */

import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import { say } from "../../i18n/messages.svelte";
import { ApiError } from "../errors";
import type { CreatedTable, DeviceTable } from "../generated/payloads";

export type Keys = Pick<CreatedTable, "tokens" | "host">;

/** The page has the keys in local storage too, which reaches the disk later and can be lost. */
export interface SavedTable extends DeviceTable {
  keys: Keys;
}

interface Schema extends DBSchema {
  tables: { key: string; value: SavedTable };
}

/** Writes `table`, or deletes it if there is none, provided that `before` is what is stored. */
export interface Write {
  id: string;
  before: SavedTable | undefined;
  table: SavedTable | undefined;
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function withDatabase<Result>(use: (database: IDBPDatabase<Schema>) => Promise<Result>) {
  try {
    connection ??= openDB<Schema>("insuto", 1, {
      upgrade: (database) => void database.createObjectStore("tables"),
      blocking: disconnect,
      terminated: disconnect,
    });
    return await use(await connection);
  } catch (error) {
    disconnect();
    const full = (error as Error | null)?.name === "QuotaExceededError";
    throw new ApiError(507, say(full ? "storage-full" : "storage-refused"));
  }
}

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

export async function readTable(id: string): Promise<SavedTable> {
  const table = await withDatabase((database) => database.get("tables", id));
  if (!table) throw new ApiError(404, say("not-on-this-device"));
  return table;
}

export function readAllTables(): Promise<SavedTable[]> {
  return withDatabase((database) => database.getAll("tables"));
}

/** Puts all the writes on disk, or none. Returns false if another tab changed a table first. */
export function writeTables(writes: Write[]): Promise<boolean> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction("tables", "readwrite", { durability: "strict" });
    const write = async () => {
      const stored = await Promise.all(writes.map(({ id }) => store.get(id)));
      if (writes.some(({ before }, n) => before?.stored !== stored[n]?.stored)) return false;
      await Promise.all(
        writes.map(({ id, table }) => (table ? store.put(table, id) : store.delete(id))),
      );
      return true;
    };
    return (await Promise.all([write(), done]))[0];
  });
}
