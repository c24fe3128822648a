/** Where events happened, and the cards that they brought. */

import type { GameEvent } from "../../../api/generated/payloads";

export interface Visit {
  space: number;
  /** Null for the neutral traveller. */
  seat: number | null;
}

/** The stops at which some events of the log happened. A stop's events follow the walk to it. */
export function visitsOf(events: GameEvent[], log: GameEvent[]): Visit[] {
  const isWalk = ({ key }: GameEvent) => key === "walked" || key === "led";
  const start = log.lastIndexOf(events[0]);
  const earlier = log.findLast(
    (event, index) => index <= start && (isWalk(event) || event.key === "ended"),
  );
  return [...new Set([...(earlier ? [earlier] : []), ...events])]
    .filter(isWalk)
    .map(({ key, values }) => ({ space: values.space, seat: key === "led" ? null : values.seat }));
}

/** The kind of stop under which a player's row counts each event's card. */
const COUNTED_UNDER: Record<string, string> = {
  ate: "inn",
  accepted: "inn",
  bathed: "hot_spring",
  met: "encounter",
  achieved: "achievement",
};

export interface NewCards {
  /** How many of each kind, which are the last in the player's lists. */
  counts: Record<string, number>;
  souvenirs: string[];
}

export function newCards(events: GameEvent[], seat: number): NewCards {
  const counts: Record<string, number> = {};
  const souvenirs: string[] = [];
  for (const { key, values } of events.filter(({ values }) => values.seat === seat)) {
    const kind = key === "viewed" ? values.panorama : COUNTED_UNDER[key];
    if (kind) counts[kind] = (counts[kind] ?? 0) + 1;
    souvenirs.push(...(values.souvenir ?? []));
  }
  return { counts: { ...counts, village: souvenirs.length }, souvenirs };
}
