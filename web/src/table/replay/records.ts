/** Downloading a table's record, and opening one to step through. */

import { backend } from "../../api";
import type { Replay } from "../../api/generated/payloads";

const OPENED = "insuto.film";
let opened: Replay | null = null;
let openedFile: File | null = null;

export async function download(table: string, game: string, token: string | null): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await backend.record(table, token));
  link.download = `${game}-${table}.insuto`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function replayOfTable(table: string): Promise<Replay> {
  return backend.replay(await backend.record(table, null));
}

export async function openFile(file: File): Promise<void> {
  opened = await backend.replay(file);
  openedFile = file;
  try {
    sessionStorage.removeItem(OPENED);
    sessionStorage.setItem(OPENED, JSON.stringify(opened));
  } catch {
    // It is open all the same, but a reload will ask for the file again.
  }
}

/** The file that was opened, until the page is reloaded. */
export function openedRecord(): Blob | null {
  return openedFile;
}

export function openedReplay(): Replay | null {
  try {
    return opened ?? JSON.parse(sessionStorage.getItem(OPENED) ?? "null");
  } catch {
    return null;
  }
}
