/** What a tap on the map means, and what the map should light up. All legality is the server's. */

import type { Link, Offer, Piece, PricedTile, Stop } from "../../../api/generated/age-of-steam";
import { linksAlong } from "../board/geometry";
import { stopAt, stopOf } from "../view";
import type { BoardSelection, Draft } from "./selection.svelte";

export function tilesAt(selection: BoardSelection, hex: string | undefined): PricedTile[] {
  const previews = selection.turn?.previews ?? {};
  if (selection.view.step === "lay") return Object.values(previews) as PricedTile[];
  return previews[`build ${hex}`]?.tiles ?? [];
}

export function tileDraft(selection: BoardSelection, tile: PricedTile): Draft {
  const site = selection.view.step === "lay" ? [] : [`build ${tile.hex}`];
  return { moves: [...site, tile.move], tile };
}

/** By the stop at its other end, each offer of track from a stop. */
export function offersFrom(
  selection: BoardSelection,
  stop: string | undefined,
): Map<string, Offer> {
  const found = new Map<string, Offer>();
  for (const offer of selection.turn?.previews.done?.offers ?? []) {
    const [first, last] = [offer.stops[0], offer.stops.at(-1)!];
    if (stop === first || stop === last) found.set(stop === first ? last : first, offer);
  }
  return found;
}

export function offerDraft(offer: Offer): Draft {
  const tiles = offer.tiles.slice(0, offer.now);
  return { moves: tiles.flatMap((tile) => [`build ${tile.hex}`, tile.move]), offer };
}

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

export function tapCube(selection: BoardSelection, stop: string, cube: string): void {
  const { turn, focus } = selection;
  if (!turn || selection.view.step !== "move")
    return tapHex(selection, stopOf(selection.view, stop).hex);
  if (focus.stop === stop && focus.cube === cube && focus.draft) return turn.confirm();
  const [draft] = routeDrafts(selection, { stop, cube });
  selection.setFocus({ stop, cube, draft });
  if (!draft) turn.select(`ship ${stop} ${cube}`);
}

export function tapHex(selection: BoardSelection, hex: string): void {
  const { turn, view } = selection;
  const stop = stopAt(view, hex);
  if (turn && view.step === "build") return tapToBuild(selection, hex, stop);
  if (turn && view.step === "move" && stop?.cubes.length) {
    const best = stop.cubes.find((cube) => turn.moves.includes(`ship ${stop.id} ${cube}`));
    const shown = selection.focus.stop === stop.id ? selection.focus.cube : undefined;
    return tapCube(selection, stop.id, shown ?? best ?? stop.cubes[0]);
  }
  const lines = turn?.moves.filter((move) =>
    lineOf(selection, move).some((piece) => piece.hex === hex),
  );
  if (turn && lines?.length) return selection.pick(lines[0]);
  selection.setFocus({ hex });
}

function tapToBuild(selection: BoardSelection, hex: string, stop: Stop | undefined): void {
  const { focus } = selection;
  const turn = selection.turn!;
  if (focus.urbanizing && stop && selection.view.map.terrain[hex] === "town") {
    const listed = selection.listed("urbanize").find((each) => each.startsWith(`${stop.id} `));
    if (focus.stop === stop.id && turn.selected) return turn.confirm();
    selection.setFocus({ urbanizing: true, stop: listed && stop.id });
    return selection.turn!.select(`urbanize ${listed ?? `${stop.id} a`}`);
  }
  const offer = stop && offersFrom(selection, focus.stop).get(stop.id);
  if (offer) return selection.offer(offerDraft(offer), { stop: focus.stop });
  if (focus.draft?.tile?.hex === hex) return turn.confirm();
  const [tile] = tilesAt(selection, hex);
  if (stop && stop.id === focus.stop && !focus.draft) return selection.setFocus({});
  if (stop && offersFrom(selection, stop.id).size)
    return selection.setFocus({ hex, stop: stop.id });
  selection.setFocus({ hex, draft: tile && tileDraft(selection, tile) });
  if (!tile) turn.select(`build ${hex}`);
}

/** The track that a `keep` or `nationalise` move is about. */
function lineOf(selection: BoardSelection, move: string): Piece[] {
  const preview = selection.turn?.previews[move];
  if (selection.view.step === "keep") return (preview?.pieces ?? []) as Piece[];
  return preview?.link?.pieces ?? [];
}

export interface Highlights {
  open: string[];
  /** By hex, a label on a stop that may be tapped next. */
  tags: Record<string, string>;
  ringed: string[];
  chosen: string[];
  /** Track that would be laid, and whether in this turn. */
  plannedTrack: (Piece & { now: boolean })[];
  lines: Pick<Link, "pieces" | "special">[];
}

export function highlightsOf(selection: BoardSelection): Highlights {
  const { view, turn, focus } = selection;
  const { tile, offer, route } = focus.draft ?? {};
  const hexOf = (stop: string) => stopOf(view, stop).hex;
  const selected = turn?.selected ?? "";
  const offers = focus.urbanizing ? [] : [...offersFrom(selection, focus.stop)];
  let open = offers.length ? [] : selection.listed("build");
  if (focus.urbanizing)
    open = selection.listed("urbanize").map((each) => hexOf(each.split(" ")[0]));
  if (view.step === "keep" || view.step === "nationalise") {
    open = (turn?.moves ?? []).flatMap((move) => lineOf(selection, move).map((piece) => piece.hex));
  }
  const stops = [focus.stop, route?.stops.at(-1), view.route.at(-1), ...(offer?.stops ?? [])];
  const shippers = route ? [] : selection.listed("ship").map((each) => each.split(" ")[0]);
  const special = selected.startsWith("link ") ? selected.slice(5) : null;
  return {
    open: [...new Set(open)],
    ringed: [...new Set([...offers.map(([stop]) => stop), ...shippers].map(hexOf))],
    tags: Object.fromEntries(offers.map(([stop, each]) => [hexOf(stop), `$${each.total}`])),
    chosen: [focus.hex, view.site, ...stops.map((stop) => stop && hexOf(stop))].flatMap((hex) =>
      hex ? [hex] : [],
    ),
    plannedTrack: (offer?.tiles ?? (tile ? [tile] : [])).flatMap(({ hex, pieces }, number) =>
      pieces.map((edges) => ({ hex, edges, now: number < (offer?.now ?? 1) })),
    ),
    lines: route
      ? linksAlong(view, route.stops, route.owners)
      : [turn?.previews[selected]?.link ?? { pieces: lineOf(selection, selected), special }],
  };
}
