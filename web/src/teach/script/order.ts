/** The order of a script's passages once the explainer has moved some and added house rules. */

import type { Edits, Place } from "./edits";

type Ours = readonly { id: string; part: string }[];
/** The parts as one table has them. */
type Shown = readonly { id: string; passages: { id: string }[] }[];

/**
 * The ids in each part. Whatever was not moved keeps our order, so a new passage appears where we
 * put it. One whose neighbour has gone ends its part, or the script if the part has gone too.
 */
export function arrange(ours: Ours, { places, houseRules }: Edits): Map<string, string[]> {
  const known = new Set([...ours, ...houseRules].map(({ id }) => id));
  const placed = places.filter(({ id }) => known.has(id));
  const moved = new Set(placed.map(({ id }) => id));
  const parts = new Map(ours.map(({ part }): [string, string[]] => [part, []]));
  for (const { id, part } of ours) if (!moved.has(id)) parts.get(part)!.push(id);

  const lists = [...parts.values()];
  const last = lists.at(-1) ?? [];
  for (const { id, part, after } of placed) {
    const beside = lists.find((ids) => after !== null && ids.includes(after));
    const home = parts.get(part) ?? parts.get(ours.find((each) => each.id === id)?.part ?? "");
    if (beside) beside.splice(beside.indexOf(after!) + 1, 0, id);
    else if (after === null && parts.has(part)) home!.unshift(id);
    else (home ?? last).push(id);
  }
  last.push(...houseRules.map(({ id }) => id).filter((id) => !moved.has(id)));
  return parts;
}

/** The edits with one passage or house rule in a new place. */
export function move(ours: Ours, edits: Edits, { id, part, after }: Place): Edits {
  const parts = arrange(ours, edits);
  for (const ids of parts.values()) if (ids.includes(id)) ids.splice(ids.indexOf(id), 1);
  const target = parts.get(part)!;
  target.splice(after === null ? 0 : target.indexOf(after) + 1, 0, id);

  const moved = new Set([...edits.places, ...edits.houseRules].map((each) => each.id));
  moved.delete(id);
  // A passage that is back where we have it follows our order again.
  const without = { ...edits, places: placesIn(parts, moved) };
  const same = JSON.stringify([...arrange(ours, without)]) === JSON.stringify([...parts]);
  if (same && ours.some((each) => each.id === id)) return without;
  return { ...edits, places: placesIn(parts, moved.add(id)) };
}

/** The edits without a house rule. Whatever followed it stays where it is. */
export function removeHouseRule(ours: Ours, edits: Edits, id: string): Edits {
  const parts = arrange(ours, edits);
  for (const [part, ids] of parts)
    parts.set(
      part,
      ids.filter((each) => each !== id),
    );
  return {
    ...edits,
    hidden: edits.hidden.filter((each) => each !== id),
    houseRules: edits.houseRules.filter((rule) => rule.id !== id),
    places: placesIn(parts, new Set(edits.places.map((place) => place.id))),
  };
}

/** Every place that a passage could take among those on show, from the top. */
export function allPlaces(shown: Shown, id: string): Place[] {
  return shown.flatMap(({ id: part, passages }) =>
    [null, ...passages.map((each) => each.id)]
      .filter((after) => after !== id)
      .map((after) => ({ id, part, after })),
  );
}

/** Which of `allPlaces` a passage has now. */
export function placeOf(shown: Shown, id: string): number {
  return allPlaces(shown, "").findIndex(({ after }) => after === id) - 1;
}

/** The place one step up or down, or nothing at the script's ends. */
export function nextPlace(shown: Shown, id: string, by: -1 | 1): Place | undefined {
  return allPlaces(shown, id)[placeOf(shown, id) + by];
}

function placesIn(parts: Map<string, string[]>, moved: Set<string>): Place[] {
  return [...parts].flatMap(([part, ids]) =>
    ids.flatMap((id, at) => (moved.has(id) ? [{ id, part, after: ids[at - 1] ?? null }] : [])),
  );
}
