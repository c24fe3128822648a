/**
 * An explainer's changes to a script, as they are stored and shared. They name passages by id and
 * hold none of our words, so they carry over to later releases. Every version must keep opening.
 */

import { ApiError } from "../../api/errors";
import { say } from "../../i18n/messages.svelte";

const FORMAT = "insuto-script";
const VERSION = 1;

export const MAX_TITLE = 80;
export const MAX_TEXT = 1000;
export const MAX_HOUSE_RULES = 100;
const MAX_ITEMS = 500;
const MAX_ID = 64;
const MAX_TABLE = 1000;
const MAX_BYTES = 4_000_000;

/** A house rule, or a note on the passage `id`. A note keeps the title that its passage had. */
export interface Writing {
  id: string;
  title: string;
  text: string;
}

/** Where a moved passage or a house rule stands. With no `after`, it opens its part. */
export interface Place {
  id: string;
  part: string;
  after: string | null;
}

export interface Edits {
  hidden: string[];
  places: Place[];
  notes: Writing[];
  houseRules: Writing[];
}

/** A link or a file also says which table the script was for, as a `Course.code`. */
export interface SharedScript {
  edits: Edits;
  table: string;
  short: boolean;
}

export const NO_EDITS: Edits = { hidden: [], places: [], notes: [], houseRules: [] };

export function countEdits({ hidden, places, notes, houseRules }: Edits) {
  const moved = places.filter(({ id }) => !houseRules.some((rule) => rule.id === id));
  return {
    hidden: hidden.length,
    moved: moved.length,
    notes: notes.length,
    house: houseRules.length,
  };
}

export function hasEdits(edits: Edits): boolean {
  return Object.values(countEdits(edits)).some(Boolean);
}

/** No passage of ours has a colon in its id. */
export function newHouseRuleId(): string {
  return `house:${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
}

/** The list with one item rewritten or added, or without it. */
export function rewritten(list: Writing[], item: Writing, keep: boolean): Writing[] {
  if (!keep) return list.filter(({ id }) => id !== item.id);
  const known = list.some(({ id }) => id === item.id);
  return known ? list.map((each) => (each.id === item.id ? item : each)) : [...list, item];
}

export function toJson(game: string, { edits, table, short }: Partial<SharedScript>) {
  return { format: FORMAT, version: VERSION, game, table, short, ...edits };
}

export async function readScriptFile(game: string, file: Blob): Promise<SharedScript> {
  if (file.size > MAX_BYTES) throw new ApiError(413, say("script-too-large"));
  const bytes = await file.arrayBuffer();
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw new ApiError(400, say("script-unknown"));
  }
  return fromJson(game, json);
}

export function fromJson(game: string, json: unknown): SharedScript {
  const given = fields(json);
  if (given.format !== FORMAT) throw new ApiError(400, say("script-unknown"));
  if (typeof given.version === "number" && given.version > VERSION) {
    throw new ApiError(400, say("script-newer"));
  }
  if (given.version !== VERSION) throw damaged("version");
  if (given.game !== game) {
    const other = text(given.game, MAX_ID, "game");
    throw new ApiError(400, say("script-other-game", { other }));
  }
  const edits = {
    hidden: list(given, "hidden", MAX_ITEMS, (id, key) => text(id, MAX_ID, key)),
    places: list(given, "places", MAX_ITEMS, readPlace),
    notes: list(given, "notes", MAX_ITEMS, readWriting),
    houseRules: list(given, "houseRules", MAX_HOUSE_RULES, readWriting),
  };
  if (!edits.houseRules.every(({ id }) => id.startsWith("house:"))) throw damaged("houseRules");
  return { edits, table: text(given.table ?? "", MAX_TABLE, "table"), short: given.short === true };
}

function readPlace(item: unknown, key: string): Place {
  const { id, part, after } = fields(item);
  return {
    id: text(id, MAX_ID, key),
    part: text(part, MAX_ID, key),
    after: after === null ? null : text(after, MAX_ID, key),
  };
}

function readWriting(item: unknown, key: string): Writing {
  const given = fields(item);
  return {
    id: text(given.id, MAX_ID, key),
    title: text(given.title, MAX_TITLE, key),
    text: text(given.text, MAX_TEXT, key),
  };
}

function list<Item extends string | { id: string }>(
  given: Record<string, unknown>,
  key: string,
  limit: number,
  read: (item: unknown, key: string) => Item,
): Item[] {
  const written = given[key];
  if (!Array.isArray(written)) throw damaged(key);
  if (written.length > limit) throw new ApiError(413, say("script-too-many", { key, limit }));
  const items = written.map((item) => read(item, key));
  const ids = new Set(items.map((item) => (typeof item === "string" ? item : item.id)));
  if (ids.size < items.length) throw damaged(key);
  return items;
}

function text(value: unknown, limit: number, key: string): string {
  if (typeof value !== "string") throw damaged(key);
  if (value.length > limit) throw new ApiError(413, say("script-text-too-long", { key, limit }));
  return value;
}

function fields(value: unknown): Record<string, unknown> {
  return value instanceof Object ? (value as Record<string, unknown>) : {};
}

function damaged(key: string): ApiError {
  return new ApiError(400, say("script-damaged", { key }));
}
