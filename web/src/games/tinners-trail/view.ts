/** Finds things in a Tinners' Trail view. The view's types are generated from Python. */

import type { GameEvent } from "../../api/generated/payloads";
import type { Area, View } from "../../api/generated/tinners-trail";
import { settings } from "../../storage/settings.svelte";

export const ROUNDS = 4;
export const ROUND_NUMBERS = Array.from({ length: ROUNDS }, (_, n) => n + 1);
export const KINDS = ["tin", "copper", "water"];

export function areaOf(view: View, id: string): Area {
  return view.areas.find((area) => area.id === id)!;
}

export function nameOf(view: View, ...ids: string[]): string {
  return ids.map((id) => areaOf(view, id).names[settings.language]).join(" – ");
}

/** The areas that an event names. */
export function areasOf({ values }: GameEvent): string[] {
  return [(values.area ?? []) as string | string[]].flat();
}

/** The totals of the dice that give one band of a price table. */
export function totalsOf(tops: number[], band: number): string {
  if (band === 0) return tops.length ? `≤${tops[0]}` : "";
  const from = tops[band - 1] + 1;
  return band === tops.length
    ? `≥${from}`
    : from === tops[band]
      ? `${from}`
      : `${from}–${tops[band]}`;
}
