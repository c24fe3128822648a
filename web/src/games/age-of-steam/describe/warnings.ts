/** What a build turn's end takes, and why a company went bankrupt, in words. */

import type { Forfeits, View } from "../../../api/generated/age-of-steam";
import type { GameEvent } from "../../../api/generated/payloads";
import type { Loss } from "../../../board-kit/types";
import type { Translate } from "../../../i18n/messages.svelte";
import { describeEvent } from "./moves";
import { stopName } from "./places";

/** `building` is whether the move is a build, which does not itself say that the turn ends. */
export function forfeitsInWords(
  { ends, sections, keep_one_of, links }: Forfeits,
  building: boolean,
  view: View,
  say: Translate,
): string {
  const sentences = [
    building && (ends ? say("forfeit-ends") : say("forfeit-if")),
    ...sections.map(({ start, rule }) => say(`forfeit-${rule}`, { start: stopName(view, start) })),
    keep_one_of && say("forfeit-keep-one", { count: keep_one_of }),
    links && say("forfeit-links", { count: links }),
  ];
  return [...new Set(sentences.filter(Boolean))].join(" ");
}

export function bankruptcies(log: GameEvent[], view: View, say: Translate): Loss[] {
  return log
    .filter(({ key }) => key === "bankrupt")
    .map((event) => ({
      seat: event.values.seat as number,
      why: describeEvent(event, view, say),
      rule: event.rule,
    }));
}
