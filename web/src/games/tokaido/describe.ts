/** A move in words. */

import type { Words } from "../../shell/words.svelte";
import type { View } from "./view";

export function placeName(view: View, space: number, say: Words): string {
  if (space === 0) return say("kyoto");
  return space === view.road.length - 1 ? say("edo") : say(`stop-${view.road[space].stop}`);
}

export function describe(move: string, view: View, say: Words): string {
  const [verb, ...things] = move.split(" ");
  const [thing] = things;
  if (thing === "nothing") return say(`move-${verb}-nothing`);
  const values: Record<string, () => Record<string, unknown>> = {
    go: () => ({ space: +thing, place: placeName(view, +thing, say) }),
    neutral: () => values.go(),
    keep: () => ({ traveller: thing }),
    buy: () => ({ souvenir: things }),
    donate: () => ({ count: +thing }),
    meet: () => ({ encounter: thing }),
    view: () => ({ panorama: thing }),
    eat: () => ({ meal: thing }),
  };
  return say(`move-${verb}`, values[verb]?.());
}
