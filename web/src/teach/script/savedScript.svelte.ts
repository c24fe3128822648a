/** What this browser keeps of a game's script: the changes, earlier versions, length and place. */

import { readStored, storedNames, writeStored } from "../../storage/local";
import { fromJson, hasEdits, NO_EDITS, toJson, type Edits } from "./edits";

export interface EarlierVersion {
  /** When it was set aside, in milliseconds since 1970. */
  time: number;
  edits: Edits;
}

export class SavedScript {
  edits = $state.raw(NO_EDITS);
  /** The newest first. Each has a key of its own, so that restoring a backup adds to them. */
  earlier = $state.raw<EarlierVersion[]>([]);
  #short = $state(false);
  #key: string;

  constructor(private game: string) {
    this.#key = `script.${game}`;
    this.reload();
  }

  /** Catches up with what another tab has stored. */
  reload(): void {
    this.edits = this.#read(this.#key) ?? NO_EDITS;
    this.#short = readStored(`script-short.${this.game}`) === true;
    this.earlier = storedNames()
      .filter((name) => name.startsWith(`${this.#key}.`))
      .map((name) => ({ time: Number(name.split(".").at(-1)), edits: this.#read(name) }))
      .filter((each): each is EarlierVersion => !!each.edits && !isNaN(+new Date(each.time)))
      .sort((one, other) => other.time - one.time);
  }

  get short(): boolean {
    return this.#short;
  }

  set short(short: boolean) {
    this.#short = short;
    writeStored(`script-short.${this.game}`, short || null);
  }

  /** The passage at which an unfinished presentation was left. */
  get place(): string | null {
    return readStored(`script-place.${this.game}`);
  }

  set place(passage: string | null) {
    writeStored(`script-place.${this.game}`, passage);
  }

  change(changed: (edits: Edits) => Edits): void {
    const stored = this.#read(this.#key);
    // What this release cannot read may be a later one's, so it is not written over.
    if (!stored) this.#setAside();
    this.edits = changed(stored ?? NO_EDITS);
    writeStored(this.#key, hasEdits(this.edits) ? toJson(this.game, { edits: this.edits }) : null);
  }

  /** Takes other changes in place of these, which become an earlier version. */
  replace(edits: Edits): void {
    this.reload();
    const same = (other: Edits) => JSON.stringify(other) === JSON.stringify(edits);
    if (same(this.edits)) return;
    if (hasEdits(this.edits)) this.#setAside();
    this.change(() => edits);
    for (const version of this.earlier) if (same(version.edits)) this.forget(version);
    this.reload();
  }

  forget({ time }: EarlierVersion): void {
    writeStored(`${this.#key}.${time}`, null);
    this.reload();
  }

  #setAside(): void {
    const stored = readStored(this.#key);
    let time = Date.now();
    while (readStored(`${this.#key}.${time}`)) time++;
    if (stored) writeStored(`${this.#key}.${time}`, stored);
  }

  #read(name: string): Edits | null {
    try {
      return fromJson(this.game, readStored(name)).edits;
    } catch {
      return null;
    }
  }
}
