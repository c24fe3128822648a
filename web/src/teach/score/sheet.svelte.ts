/** What has been entered in a score sheet or a calculator. Every change is stored at once. */

import { commandId } from "../../api/commandId";
import type { Options } from "../../api/generated/payloads";
import { readStored, writeStored } from "../../storage/local";

const LAST_NAMES = "score-names.last";
const KNOWN_NAMES = "score-names.known";
const MAX_KNOWN_NAMES = 40;

/** Entries that the present players and options do not use are kept, in case they come back. */
export interface Contents {
  id: string;
  /** When an entry last changed, which stands for the end of the game. */
  changed: number;
  players: number;
  /** The options that were chosen on the sheet. */
  options: Options;
  /** Those of the other teaching pages at the first entry. Later changes there leave it alone. */
  begunWith?: Options;
  names: string[];
  entries: Record<string, string[]>;
}

function hasEntries(contents: Contents | null): boolean {
  return Object.values(contents?.entries ?? {}).some((bySeat) => bySeat.some(Boolean));
}

function replaced(texts: string[], at: number, text: string): string[] {
  const length = Math.max(texts.length, at + 1);
  return Array.from({ length }, (_, index) => (index === at ? text : (texts[index] ?? "")));
}

export class Sheet {
  #now = $state.raw() as Contents;
  #previous = $state.raw<Contents | null>(null);
  readonly #key: string;

  constructor(name: string, usualPlayers: number) {
    this.#key = `score.${name}`;
    const names = readStored<string[]>(LAST_NAMES) ?? [];
    const players = names.findLastIndex(Boolean) + 1;
    this.#now = {
      ...{ id: commandId(), changed: Date.now(), options: {}, names, entries: {} },
      players: players > 1 ? players : usualPlayers,
    };
    this.reload();
  }

  /** Takes on what is stored, which another tab may have changed. */
  reload(): void {
    this.#now = readStored<Contents>(this.#key) ?? this.#now;
    this.#previous = readStored(`${this.#key}.previous`);
  }

  get now(): Contents {
    return this.#now;
  }

  get isBlank(): boolean {
    return !hasEntries(this.#now);
  }

  get canRestore(): boolean {
    return hasEntries(this.#previous);
  }

  entry(field: string, seat: number): string {
    return this.#now.entries[field]?.[seat] ?? "";
  }

  enter(field: string, seat: number, text: string): void {
    const { entries } = this.#now;
    const bySeat = replaced(entries[field] ?? [], seat, text);
    this.change({ entries: { ...entries, [field]: bySeat }, changed: Date.now() });
  }

  rename(seat: number, name: string): void {
    this.change({ names: replaced(this.#now.names, seat, name) });
    writeStored(LAST_NAMES, this.#now.names.slice(0, this.#now.players));
  }

  change(change: Partial<Contents>): void {
    this.#now = { ...this.#now, ...change };
    writeStored(this.#key, this.#now);
  }

  /** Starts the next game with the same people. The old sheet can be brought back. */
  clear(): void {
    this.#replaceWith({ ...this.#now, id: commandId(), entries: {}, begunWith: undefined });
  }

  /** Swaps the two sheets, so that this loses nothing either. */
  restore(): void {
    if (this.#previous) this.#replaceWith(this.#previous);
  }

  #replaceWith(contents: Contents): void {
    if (!this.isBlank) this.#previous = this.#now;
    else if (contents === this.#previous) this.#previous = null;
    writeStored(`${this.#key}.previous`, this.#previous);
    this.change({ begunWith: undefined, ...contents });
  }
}

/** The names that have been typed on any sheet, the latest first. */
export function knownNames(): string[] {
  return readStored(KNOWN_NAMES) ?? [];
}

export function rememberName(name: string): void {
  if (name)
    writeStored(KNOWN_NAMES, [...new Set([name, ...knownNames()])].slice(0, MAX_KNOWN_NAMES));
}
