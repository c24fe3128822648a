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

/** For each value of an event that has pictures, their folder. */
const PICTURED: Record<string, string> = {
  stop: "stop",
  traveller: "traveller",
  meal: "meal",
  souvenir: "souvenir",
  encounter: "encounter",
  amulet: "amulet",
  legend: "legend",
  calligraphy: "calligraphy",
  face: "die",
};

export function picturesOf({ key, values }: GameEvent): string[] {
  if (key === "cherry" || key === "bathhouse") return [`action/${key}`];
  return Object.entries(PICTURED).flatMap(([name, folder]) =>
    [values[name] ?? []].flat().map((id) => `${folder}/${id}`),
  );
}

/** The kind of stop under which a player's row counts each event's card. */
const COUNTED_UNDER: Record<string, string> = {
  ate: "inn",
  accepted: "inn",
  bathed: "hot_spring",
  met: "encounter",
  achieved: "achievement",
  cherry: "cherry",
  bathhouse: "bathhouse",
  "took-amulet": "amulet",
  "took-amulet-unseen": "amulet",
  "took-calligraphy": "calligraphy",
  "took-calligraphy-unseen": "calligraphy",
};

export interface NewCards {
  /** How many of each kind, which are the last in the player's lists. */
  counts: Record<string, number>;
  /** The souvenirs and legendary objects. */
  souvenirs: string[];
}

export function newCards(events: GameEvent[], seat: number): NewCards {
  const counts: Record<string, number> = {};
  const souvenirs: string[] = [];
  for (const { key, values } of events.filter(({ values }) => values.seat === seat)) {
    const kind = key === "viewed" ? values.panorama : COUNTED_UNDER[key];
    if (kind) counts[kind] = (counts[kind] ?? 0) + 1;
    souvenirs.push(...(values.souvenir ?? []), ...(values.legend ? [values.legend] : []));
  }
  return { counts: { ...counts, village: souvenirs.length }, souvenirs };
}
