/** Choosing among a cube's routes by tapping the cities and the track that they use. */

import type { Route, View } from "../../../api/generated/age-of-steam";
import { linksAlong } from "../board/geometry";
import { stopOf } from "../view";
import type { BoardSelection, Draft } from "./selection.svelte";

/** The routes of the cube in focus, or of the one that is on its way. */
export function routeDrafts(selection: BoardSelection, { stop, cube } = selection.focus): Draft[] {
  const previews = selection.turn?.previews ?? {};
  if (selection.view.step === "route") {
    const routes = Object.values(previews).flatMap((preview) => preview.routes ?? []);
    return routes.map((route) => ({ moves: route.moves, route }));
  }
  const move = `ship ${stop} ${cube}`;
  return (previews[move]?.routes ?? []).map((route) => ({ moves: [move, ...route.moves], route }));
}

/** The hexes and the special links that a route uses after leaving its first city. */
function placesOn(view: View, { stops, owners }: Route): string[] {
  const places = linksAlong(view, stops, owners).flatMap(({ pieces, special }) =>
    special ? [special] : pieces.map(({ hex }) => hex),
  );
  return [...places, ...stops.slice(1).map((stop) => stopOf(view, stop).hex)];
}

/**
 * Shows the best route that uses a place, and as many of the places tapped before as it can.
 * Returns false if there is no choice of route, or if none goes there.
 */
export function routeBy(selection: BoardSelection, place: string): boolean {
  const { view, focus } = selection;
  const drafts = routeDrafts(selection);
  if (drafts.length < 2 && view.step !== "route") return false;
  const ways = drafts.map((draft) => ({ draft, places: placesOn(view, draft.route!) }));
  let fitting = ways.filter(({ places }) => places.includes(place));
  if (!fitting.length) return false;
  const via = [place];
  for (const earlier of focus.via ?? []) {
    const both = fitting.filter(({ places }) => places.includes(earlier));
    if (earlier === place || !both.length) continue;
    fitting = both;
    via.push(earlier);
  }
  selection.setFocus({ ...focus, via, draft: fitting[0].draft });
  return true;
}
