/** Moves and areas in words. */

import type { Area, View } from "../../../api/generated/tinners-trail";
import type { Translate } from "../../../i18n/messages.svelte";
import { settings } from "../../../storage/settings.svelte";
import { nameOf } from "../view";

export function describe(move: string, view: View, say: Translate): string {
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

/** All that the map shows of an area, for someone who cannot see it. `adits` is from `aditsOf`. */
export function describeArea(area: Area, adits: string, say: Translate): string {
  const [tin, copper, water] = area.cubes;
  return [
    area.names[settings.language],
    area.empty ? say("empty") : say("cubes", { tin, copper, water }),
    ownerOf(area, say),
    ...piecesOf(area, say),
    ...(adits ? [adits] : []),
  ].join(", ");
}

export function ownerOf({ mine }: Area, say: Translate): string {
  return mine === null ? say("no-mine") : say("mine-of", { seat: mine });
}

export function piecesOf({ pieces }: Area, say: Translate): string[] {
  return pieces.map((piece) => say(`piece-${piece}`));
}

export function aditsOf(id: string, view: View, say: Translate): string[] {
  return view.adits
    .filter((ends) => ends.includes(id))
    .flat()
    .filter((end) => end !== id)
    .map((other) => say("adit-to", { place: nameOf(view, other) }));
}
