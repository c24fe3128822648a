/** Everything that this browser keeps, as one file. Older backups must keep opening. */

import { say } from "../../i18n/messages.svelte";
import { readStored, storedNames, writeStored } from "../../storage/local";
import { ApiError, asApiError } from "../errors";
import { readAllTables, type Keys } from "./database";
import { callPython, inTurn, replyOf } from "./python";
import { listTable, store } from "./tables";

const FORMAT = "insuto-backup";
const VERSION = 1;
const MAX_BYTES = 100_000_000;
/** The tables bring their own keys, and a server's password belongs to no backup. */
const NOT_A_SETTING = /^(table\.|password$)/;

interface Backup {
  format: typeof FORMAT;
  version: number;
  tables: { id: string; game: string; stored: string; keys: Keys }[];
  settings: Record<string, unknown>;
}

export async function makeBackup(): Promise<Blob> {
  const names = storedNames().filter(
    (name) => !NOT_A_SETTING.test(name) && readStored(name) !== null,
  );
  const backup: Backup = {
    format: FORMAT,
    version: VERSION,
    tables: (await readAllTables()).map(({ summary: { id, game }, stored, keys }) => {
      return { id, game, stored, keys };
    }),
    settings: Object.fromEntries(names.map((name) => [name, readStored(name)])),
  };
  return new Blob([JSON.stringify(backup)], { type: "application/json" });
}

/** Adds what is missing here, and replaces nothing. `refused` says why each such table was. */
export async function restoreBackup(file: Blob) {
  const backup = await readBackup(file);
  const outcome = { added: 0, present: 0, refused: [] as string[] };
  for (const { id, game, stored, keys } of backup.tables) {
    const call = { call: "describe", arguments: [], game, table: id, stored };
    try {
      const added = await inTurn(async () => {
        const answer = await callPython(call);
        return store({ ...answer, changed: [replyOf(answer)] }, keys);
      });
      if (added) listTable(id, keys);
      outcome[added ? "added" : "present"]++;
    } catch (error) {
      const { status, message } = asApiError(error);
      if (status === 0 || status === 507) throw error; // The next table would fare no better.
      outcome.refused.push(message);
    }
  }
  for (const [name, value] of Object.entries(backup.settings)) {
    if (!NOT_A_SETTING.test(name) && readStored(name) === null) writeStored(name, value);
  }
  return outcome;
}

async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > MAX_BYTES) throw new ApiError(413, say("backup-too-large"));
  const backup = await new Response(file).json().catch(() => null);
  if (backup?.format !== FORMAT) throw new ApiError(400, say("backup-unknown"));
  if (backup.version > VERSION) throw new ApiError(400, say("backup-newer"));
  const isText = (value: unknown) => typeof value === "string";
  const isTable = (table: Backup["tables"][number] | null) =>
    [table?.id, table?.game, table?.stored, table?.keys?.host].every(isText) &&
    Array.isArray(table!.keys.tokens) &&
    table!.keys.tokens.every((token) => token === null || isText(token));
  const whole = Array.isArray(backup.tables) && backup.tables.every(isTable);
  // No page could be drawn in a language that the site does not have.
  const usable =
    backup.settings instanceof Object &&
    ["en", "ja"].includes(`${backup.settings.language ?? "en"}`);
  if (backup.version !== VERSION || !whole || !usable) {
    throw new ApiError(400, say("backup-unknown"));
  }
  return backup;
}
