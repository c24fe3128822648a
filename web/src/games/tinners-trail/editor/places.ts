/** The reader names a value by its place in the file, such as `areas.st_just.centre[1]`. */

import type { BoardFile } from "../../../api/generated/tinners-trail";
import type { Translate } from "../../../i18n/messages.svelte";
import { settings } from "../../../storage/settings.svelte";

export interface Remark {
  /** Empty if the message is about the whole file. */
  place: string;
  cause: string;
}

export function readRemark(message: string): Remark {
  const [, place, cause] = message.match(/^([a-z]+(?:[.[][^:：]*)?)(?:: |：)(.*)/s) ?? [];
  return place ? { place, cause } : { place: "", cause: message };
}

/** Whether a place is another one, or lies within it. */
export function isWithin(place: string, other: string): boolean {
  return place === other || [".", "["].some((step) => place.startsWith(other + step));
}

export function areaAt(place: string, file: BoardFile): string | undefined {
  return Object.keys(file.areas).find((id) => isWithin(place, `areas.${id}`));
}

export function areaName(id: string, { areas }: BoardFile): string {
  return (settings.language === "ja" && areas[id].name_ja) || areas[id].name || id;
}

/** A place in the words of the form. It also labels the place's field for a screen reader. */
export function placeName(place: string, file: BoardFile, say: Translate): string {
  const id = areaAt(place, file);
  // A mistyped id may hold dots and brackets of its own.
  const path = id === undefined ? place : `areas.id${place.slice(`areas.${id}`.length)}`;
  const [section, key, field] = path.replace(/\[\d+\]/g, "").split(".");
  const [number, inner] = path.match(/\d+(?=\])/g)?.map(Number) ?? [];
  const parts: unknown[] = [];
  if (id !== undefined) {
    parts.push(areaName(id, file));
    if (field === "centre" && number) parts.push(say(`field-axis-${number}`));
    else if (field) parts.push(say(`field-${field}`), number && say("field-line", { number }));
  } else if (section === "dice") {
    parts.push(say(`field-die-${key}`), number && say("field-face", { number }));
  } else if (section === "prices") {
    parts.push(say(`field-prices-${key}`), number && say("field-line", { number }));
    parts.push(field && say(`field-${field}`));
  } else if (section === "pumps") {
    parts.push(say("form-pumps"), number && say("round-short", { round: number }));
  } else if (section === "investments") {
    parts.push(say("investments"), number && say("field-line", { number }));
    parts.push(inner ? say("round-short", { round: inner }) : field && say("field-cost"));
  } else {
    parts.push(say(`form-${section}`), number && say("field-line", { number }));
  }
  return parts.filter(Boolean).join(" › ");
}
