/** The board that an owner of a game's box has corrected, as this browser keeps it. */

import type { Component } from "svelte";
import type { DataReport } from "../api/generated/payloads";
import type { EditorProps } from "../board-kit/types";
import { readStored, writeStored } from "../storage/local";

/** The value that messages are given for the data option while the corrected board is in use. */
export const CORRECTED = "corrected";

/** A file that the rules have accepted, with all that they said of it. */
export interface OwnData extends DataReport {
  player_counts: number[];
}

const editors = import.meta.glob<Component<EditorProps>>("./*/Editor.svelte", {
  import: "default",
});

/** Loads the game's form, if it has one. */
export function editorOf(game: string): (() => Promise<Component<EditorProps>>) | undefined {
  return editors[`./${game}/Editor.svelte`];
}

/** Changes with every write, so that what was drawn from storage is drawn again. */
let written = $state.raw({});

function read<T>(name: string): T | null {
  void written;
  return readStored<T>(name);
}

function write(name: string, value: unknown): void {
  writeStored(name, value);
  written = {};
}

export function ownData(game: string): OwnData | null {
  const own = read<OwnData>(`board.${game}`);
  return own?.facts?.file ? own : null;
}

export function keepOwnData(game: string, own: OwnData | null): void {
  write(`board.${game}`, own);
}

/**
 * The form's content as JSON. `draft` is what has been typed and not yet accepted, and `previous`
 * is what it held before something replaced or removed much of it.
 */
export type Version = "draft" | "previous";

export function formVersion(game: string, version: Version): string | null {
  return read(`board.${game}.${version}`);
}

export function keepFormVersion(game: string, version: Version, json: string | null): void {
  write(`board.${game}.${version}`, json);
}
