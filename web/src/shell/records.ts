/** Downloading a table's record, and opening one to step through. */

import { api, request } from "./api";
import type { Film } from "./types";

const OPENED = "insuto.film";
let opened: Film | null = null;
let openedFile: File | null = null;

export async function recordOf(table: string, token: string | null): Promise<Blob> {
  return (await request(`tables/${table}/record`, token)).blob();
}

export async function download(table: string, game: string, token: string | null): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await recordOf(table, token));
  link.download = `${game}-${table}.insuto`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function filmOfTable(table: string): Promise<Film> {
  return api<Film>("replays", null, await recordOf(table, null));
}

export async function openFile(file: File): Promise<void> {
  opened = await api<Film>("replays", null, file);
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

export function openedFilm(): Film | null {
  try {
    return opened ?? JSON.parse(sessionStorage.getItem(OPENED) ?? "null");
  } catch {
    return null;
  }
}
