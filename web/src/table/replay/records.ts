/** Downloading a table's record, and opening one to step through. */

import { backend } from "../../api";
import type { Replay } from "../../api/generated/payloads";
import { saveFile } from "../../ui/saveFile";

const OPENED = "insuto.film";
let opened: Replay | null = null;

export async function download(table: string, game: string, token: string | null): Promise<void> {
  saveFile(await backend.record(table, token), `${game}-${table}.insuto`);
}

export async function replayOfTable(table: string): Promise<Replay> {
  return backend.replay(await backend.record(table, null));
}

export async function openFile(file: Blob): Promise<Replay> {
  opened = await backend.replay(file);
  try {
    sessionStorage.removeItem(OPENED);
    sessionStorage.setItem(OPENED, JSON.stringify(opened));
  } catch {
    // It is open all the same, but a reload will ask for the file again.
  }
  return opened;
}

/** The record that was last opened, unless it is partial. */
export function openedRecord(): Blob | null {
  const record = openedReplay()?.record;
  return record ? new Blob([record]) : null;
}

export function openedReplay(): Replay | null {
  try {
    return opened ?? JSON.parse(sessionStorage.getItem(OPENED) ?? "null");
  } catch {
    return null;
  }
}
