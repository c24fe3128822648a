/** What a tap on the map means, and what the map should light up. All legality is the server's. */

import type { Offer, Piece, PricedTile, Stop } from "../../../api/generated/age-of-steam";
import { stopAt, stopOf } from "../view";
import { routeBy, routeDrafts } from "./routes";
import type { BoardSelection, Draft, Focus } from "./selection.svelte";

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

/** The cube that the selected move of Deurbanization takes. */
export function cubeToRemove({ turn }: BoardSelection): Pick<Focus, "stop" | "cube"> | undefined {
  const [verb, stop, cube] = turn?.selected?.split(" ") ?? [];
  return verb === "deurbanize" && cube ? { stop, cube } : undefined;
}

export function tapCube(selection: BoardSelection, stop: string, cube: string): void {
  const { turn, focus } = selection;
  if (turn && selection.view.step === "deurbanize")
    return selection.pick(`deurbanize ${stop} ${cube}`);
  if (!turn || selection.view.step !== "move")
    return tapHex(selection, stopOf(selection.view, stop).hex);
  if (focus.stop === stop && focus.cube === cube && focus.draft) return confirm(selection);
  const [draft] = routeDrafts(selection, { stop, cube });
  if (draft) selection.setFocus({ stop, cube, draft });
  else selection.askWhyNot(`ship ${stop} ${cube}`);
}

/** A cube on the map may be tapped for its city, which another cube's route can end in. */
export function tapCubeOnMap(selection: BoardSelection, stop: string, cube: string): void {
  const ends = routeDrafts(selection).some(({ route }) => route!.stops.at(-1) === stop);
  if (!ends || !routeBy(selection, stopOf(selection.view, stop).hex)) {
    tapCube(selection, stop, cube);
  }
}

export function tapSpecial(selection: BoardSelection, id: string): void {
  const { turn, view } = selection;
  const built = view.links.some(({ special }) => special === id);
  if (turn && view.step === "build" && !built) selection.pick(`link ${id}`);
  else if (turn && view.step === "nationalise" && built) selection.pick(`nationalise ${id}`);
  else if (!routeBy(selection, id)) selection.inspect(id);
}

export function tapHex(selection: BoardSelection, hex: string): void {
  const { turn, view, focus } = selection;
  const stop = stopAt(view, hex);
  if (turn && view.step === "build") return tapToBuild(selection, hex, stop);
  if (routeBy(selection, hex)) return;
  if (turn && view.step === "deurbanize" && stop?.cubes.length) {
    const chosen = cubeToRemove(selection);
    return tapCube(selection, stop.id, chosen?.stop === stop.id ? chosen.cube! : stop.cubes[0]);
  }
  if (turn && view.step === "move" && stop) {
    const best = stop.cubes.find((cube) => turn.moves.includes(`ship ${stop.id} ${cube}`));
    const cube = (focus.stop === stop.id && focus.cube) || best;
    if (cube) return tapCube(selection, stop.id, cube);
  }
  const lines = turn?.moves.filter((move) =>
    lineOf(selection, move).some((piece) => piece.hex === hex),
  );
  if (!turn || !lines?.length) return selection.inspect(hex);
  // Where several lines share the hex, each tap takes the next.
  selection.pick(lines[(lines.indexOf(turn.selected ?? "") + 1) % lines.length]);
}

/** A second tap confirms, unless a refusal has come between and hidden what it would confirm. */
function confirm(selection: BoardSelection): void {
  if (selection.turn?.refusal) selection.setFocus(selection.focus);
  else selection.turn?.confirm();
}

/** Choose the town or the new city. The move is selected only once both are chosen. */
export function urbanize(selection: BoardSelection, choice: Pick<Focus, "stop" | "letter">): void {
  const { stop, letter } = { ...selection.focus, ...choice };
  const move = `urbanize ${stop} ${letter}`;
  if (selection.turn?.selected === move && !selection.turn.refusal) return selection.turn.confirm();
  selection.setFocus({ urbanizing: true, stop, letter });
  if (stop && letter) selection.turn?.select(move);
}

/** Take up the other cube drawn for Production, and keep the box that is chosen. */
export function holdCube(selection: BoardSelection, cube: string): void {
  const box = selection.turn?.selected?.split(" ").slice(2).join(" ");
  selection.setFocus({ cube });
  if (box) selection.turn?.select(`place ${cube} ${box}`);
}

function tapToUrbanize(selection: BoardSelection, hex: string, stop: Stop | undefined): void {
  if (!stop || stop.colour) return selection.inspect(hex);
  const listed = selection.listed("urbanize").map((each) => each.split(" "));
  if (listed.some(([town]) => town === stop.id)) urbanize(selection, { stop: stop.id });
  else selection.askWhyNot(`urbanize ${stop.id} ${listed[0][1]}`);
}

function tapToBuild(selection: BoardSelection, hex: string, stop: Stop | undefined): void {
  const { focus, view } = selection;
  if (focus.urbanizing) return tapToUrbanize(selection, hex, stop);
  const offer = stop && offersFrom(selection, focus.stop).get(stop.id);
  if (offer && offer === focus.draft?.offer) return confirm(selection);
  if (offer) return selection.setFocus({ stop: focus.stop, draft: offerDraft(offer) });
  if (focus.draft?.tile?.hex === hex) return confirm(selection);
  const [tile] = tilesAt(selection, hex);
  if (stop && stop.id === focus.stop && !focus.draft) return selection.setFocus({});
  if (stop && offersFrom(selection, stop.id).size)
    return selection.setFocus({ hex, stop: stop.id });
  if (tile) return selection.setFocus({ hex, draft: tileDraft(selection, tile) });
  const lines = [...view.links, ...view.sections];
  if (stop || lines.some(({ pieces }) => pieces.some((piece) => piece.hex === hex))) {
    return selection.inspect(hex);
  }
  // A bare hex has nothing to look at, so the tap can only have meant a build.
  selection.inspected = hex;
  selection.askWhyNot(`build ${hex}`);
}

/** The track that a `keep` or `nationalise` move is about. */
export function lineOf(selection: BoardSelection, move: string): Piece[] {
  const preview = selection.turn?.previews[move];
  if (selection.view.step === "keep") return (preview?.pieces ?? []) as Piece[];
  return preview?.link?.pieces ?? [];
}
