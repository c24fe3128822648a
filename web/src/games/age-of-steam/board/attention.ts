/** Which hexes an event or the pending decision is about, so that the map can show them. */

import type { Link, Owner, View } from "../../../api/generated/age-of-steam";
import type { GameEvent } from "../../../api/generated/payloads";
import type { BoardSelection } from "../gestures/selection.svelte";
import { lineOf } from "../gestures/taps";
import { stopOf } from "../view";
import { linksAlong } from "./geometry";

type Values = Partial<Record<"hex" | "start" | "to", string>> & {
  seat: number;
  stops: string[];
  owners: Owner[];
};

/** The links that an event names, as the map has them now. */
export function linksOfEvent({ key, values }: GameEvent, view: View): Link[] {
  const { seat, start, to, stops, owners } = values as Values;
  if (key === "delivered") return linksAlong(view, stops, owners);
  if (key !== "linked" && key !== "nationalised") return [];
  return linksAlong(view, [start!, to!], [key === "linked" ? seat : "state"]);
}

export function hexesOfEvent({ values }: GameEvent, view: View): string[] {
  const { hex, start, to, stops } = values as Values;
  const named = stops ?? [start, to].filter((stop) => stop !== undefined);
  return hex ? [hex] : named.map((stop) => stopOf(view, stop).hex);
}

export function hexesOfDecision(selection: BoardSelection, actor: number): string[] {
  const { view, turn } = selection;
  if (!turn) return [];
  const hexOf = (stop: string) => stopOf(view, stop).hex;
  if (view.site) return [view.site];
  if (view.step === "keep" || view.step === "nationalise") {
    const previews = Object.values(turn.previews);
    return [
      ...turn.moves.flatMap((move) => lineOf(selection, move).map(({ hex }) => hex)),
      ...previews.flatMap(({ link }) => link?.stops.map(hexOf) ?? []),
    ];
  }
  if (view.step === "build") {
    const ends = view.sections.filter(({ owner }) => owner === actor);
    if (ends.length) return ends.map(({ pieces }) => pieces.at(-1)!.hex);
    return view.links.findLast(({ owner }) => owner === actor)?.stops.map(hexOf) ?? [];
  }
  const routes = Object.values(turn.previews).flatMap((preview) => preview.routes ?? []);
  const [best] = routes.sort((a, b) => b.gains[actor] - a.gains[actor]);
  return best?.stops.map(hexOf) ?? [];
}
