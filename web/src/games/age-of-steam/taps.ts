/** What a tap on the map means, and what the map should light up. All legality is the server's. */

import { linksAlong } from "./geometry";
import type { Draft, Hand } from "./hand.svelte";
import {
  stopAt,
  stopOf,
  type Link,
  type Offer,
  type Piece,
  type PricedTile,
  type Stop,
} from "./view";

export function tilesAt(hand: Hand, hex: string | undefined): PricedTile[] {
  const previews = hand.turn?.previews ?? {};
  if (hand.view.step === "lay") return Object.values(previews) as PricedTile[];
  return previews[`build ${hex}`]?.tiles ?? [];
}

export function tileDraft(hand: Hand, tile: PricedTile): Draft {
  const site = hand.view.step === "lay" ? [] : [`build ${tile.hex}`];
  return { moves: [...site, tile.move], tile };
}

/** By the stop at its other end, each offer of track from a stop. */
export function offersFrom(hand: Hand, stop: string | undefined): Map<string, Offer> {
  const found = new Map<string, Offer>();
  for (const offer of hand.turn?.previews.done?.offers ?? []) {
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
export function routeDrafts(hand: Hand, { stop, cube } = hand.focus): Draft[] {
  const previews = hand.turn?.previews ?? {};
  if (hand.view.step === "route") {
    const routes = Object.values(previews).flatMap((preview) => preview.routes ?? []);
    return routes.map((route) => ({ moves: route.moves, route }));
  }
  const move = `ship ${stop} ${cube}`;
  return (previews[move]?.routes ?? []).map((route) => ({ moves: [move, ...route.moves], route }));
}

export function tapCube(hand: Hand, stop: string, cube: string): void {
  const { turn, focus } = hand;
  if (!turn || hand.view.step !== "move") return tapHex(hand, stopOf(hand.view, stop).hex);
  if (focus.stop === stop && focus.cube === cube && focus.draft) return turn.confirm();
  const [draft] = routeDrafts(hand, { stop, cube });
  hand.point({ stop, cube, draft });
  if (!draft) turn.select(`ship ${stop} ${cube}`);
}

export function tapHex(hand: Hand, hex: string): void {
  const { turn, view } = hand;
  const stop = stopAt(view, hex);
  if (turn && view.step === "build") return tapToBuild(hand, hex, stop);
  if (turn && view.step === "move" && stop?.cubes.length) {
    const best = stop.cubes.find((cube) => turn.moves.includes(`ship ${stop.id} ${cube}`));
    const shown = hand.focus.stop === stop.id ? hand.focus.cube : undefined;
    return tapCube(hand, stop.id, shown ?? best ?? stop.cubes[0]);
  }
  const lines = turn?.moves.filter((move) => lineOf(hand, move).some((piece) => piece.hex === hex));
  if (turn && lines?.length) return hand.pick(lines[0]);
  hand.point({ hex });
}

function tapToBuild(hand: Hand, hex: string, stop: Stop | undefined): void {
  const { focus } = hand;
  const turn = hand.turn!;
  if (focus.urbanizing && stop && hand.view.map.terrain[hex] === "town") {
    const listed = hand.listed("urbanize").find((each) => each.startsWith(`${stop.id} `));
    if (focus.stop === stop.id && turn.selected) return turn.confirm();
    hand.point({ urbanizing: true, stop: listed && stop.id });
    return hand.turn!.select(`urbanize ${listed ?? `${stop.id} a`}`);
  }
  const offer = stop && offersFrom(hand, focus.stop).get(stop.id);
  if (offer) return hand.offer(offerDraft(offer), { stop: focus.stop });
  if (focus.draft?.tile?.hex === hex) return turn.confirm();
  const [tile] = tilesAt(hand, hex);
  if (stop && stop.id === focus.stop && !focus.draft) return hand.point({});
  if (stop && offersFrom(hand, stop.id).size) return hand.point({ hex, stop: stop.id });
  hand.point({ hex, draft: tile && tileDraft(hand, tile) });
  if (!tile) turn.select(`build ${hex}`);
}

/** The track that a `keep` or `nationalise` move is about. */
function lineOf(hand: Hand, move: string): Piece[] {
  const preview = hand.turn?.previews[move];
  if (hand.view.step === "keep") return (preview?.pieces ?? []) as Piece[];
  return preview?.link?.pieces ?? [];
}

export interface Lights {
  open: string[];
  /** By hex, a label on a stop that may be tapped next. */
  tags: Record<string, string>;
  ringed: string[];
  chosen: string[];
  /** Track that would be laid, and whether in this turn. */
  ghosts: (Piece & { now: boolean })[];
  lit: Pick<Link, "pieces" | "special">[];
}

export function lights(hand: Hand): Lights {
  const { view, turn, focus } = hand;
  const { tile, offer, route } = focus.draft ?? {};
  const hexOf = (stop: string) => stopOf(view, stop).hex;
  const selected = turn?.selected ?? "";
  const offers = focus.urbanizing ? [] : [...offersFrom(hand, focus.stop)];
  let open = offers.length ? [] : hand.listed("build");
  if (focus.urbanizing) open = hand.listed("urbanize").map((each) => hexOf(each.split(" ")[0]));
  if (view.step === "keep" || view.step === "nationalise") {
    open = (turn?.moves ?? []).flatMap((move) => lineOf(hand, move).map((piece) => piece.hex));
  }
  const stops = [focus.stop, route?.stops.at(-1), view.route.at(-1), ...(offer?.stops ?? [])];
  const shippers = route ? [] : hand.listed("ship").map((each) => each.split(" ")[0]);
  const special = selected.startsWith("link ") ? selected.slice(5) : null;
  return {
    open: [...new Set(open)],
    ringed: [...new Set([...offers.map(([stop]) => stop), ...shippers].map(hexOf))],
    tags: Object.fromEntries(offers.map(([stop, each]) => [hexOf(stop), `$${each.total}`])),
    chosen: [focus.hex, view.site, ...stops.map((stop) => stop && hexOf(stop))].flatMap((hex) =>
      hex ? [hex] : [],
    ),
    ghosts: (offer?.tiles ?? (tile ? [tile] : [])).flatMap(({ hex, pieces }, number) =>
      pieces.map((edges) => ({ hex, edges, now: number < (offer?.now ?? 1) })),
    ),
    lit: route
      ? linksAlong(view, route.stops, route.owners)
      : [turn?.previews[selected]?.link ?? { pieces: lineOf(hand, selected), special }],
  };
}
