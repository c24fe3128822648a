/** A move in words. */

import type { Words } from "../../shell/words.svelte";
import { nameOf, type View } from "./view";

export function describe(move: string, view: View, say: Words): string {
  const [verb, ...things] = move.split(" ");
  const [thing, tin, copper] = things;
  if (thing === "nothing") return say(`move-${verb}-nothing`);
  if (verb === "bid") return say("move-bid", { bid: +thing, place: nameOf(view, view.area!) });
  if (verb === "dig")
    return say("move-dig", { place: nameOf(view, thing), tin: +tin, copper: +copper });
  if (verb === "pumps") return say("move-pumps", { count: +thing });
  if (verb === "invest") return say("move-invest", { cost: +thing });
  return say(`move-${verb}`, { place: nameOf(view, ...things) });
}
