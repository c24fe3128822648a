/** What a player should be told as their decision begins. */

import type { GameEvent } from "../../../api/generated/payloads";

/** The events that the road, the players' rows or the cards already show. */
const ALREADY_SHOWN = [
  "chosen",
  "queued",
  "neutral-queued",
  "walked",
  "wares",
  "menu",
  "weighing",
  "offered",
  "refused",
];
const LINES = 2;

/** Before a walk, the last things that anyone gained. At a stop, what has happened there so far. */
export function recentEvents(log: GameEvent[], walking: boolean): GameEvent[] {
  const arrival = log.findLastIndex(({ key }) => key === "walked");
  return log
    .slice(walking ? 0 : Math.max(0, arrival))
    .filter(({ key }) => !ALREADY_SHOWN.includes(key.replace(/-unseen$/, "")))
    .slice(-LINES);
}
