/** Places on the map in words. A hex goes by the stop nearest to it, and an edge by the compass. */

import type { Name, Owner, Piece, View } from "../../../api/generated/age-of-steam";
import type { Translate } from "../../../i18n/messages.svelte";
import { settings } from "../../../storage/settings.svelte";
import { distance, Grid, RADIUS, type Point } from "../board/geometry";
import { linkMessage, stopAt, stopOf } from "../view";

const COMPASS = ["e", "se", "s", "sw", "w", "nw", "n", "ne"];

export function localName(name: Name): string {
  return name[settings.language];
}

/** Roughly how wide a name is when it is drawn. */
export function widthInEms(name: string): number {
  const width = (letter: string) =>
    letter > "\u2e7f"
      ? 1
      : /[ .'fijlrt]/.test(letter)
        ? 0.35
        : /[A-Zmw]/.test(letter)
          ? 0.74
          : 0.57;
  return [...name].reduce((sum, letter) => sum + width(letter), 0);
}

export function stopName(view: View, id: string): string {
  return localName(stopOf(view, id).name);
}

export function lineName(view: View, stops: string[], join = "–"): string {
  return stops.map((stop) => stopName(view, stop)).join(join);
}

export function ownerName(owner: Owner, say: Translate): string {
  if (owner === null) return say("legend-open");
  return owner === "state" ? say("the-state") : say("name", { seat: owner });
}

function bearing(from: Point, to: Point): string {
  const eighths = (4 * Math.atan2(to[1] - from[1], to[0] - from[0])) / Math.PI;
  return COMPASS[(Math.round(eighths) + 8) % 8];
}

export function edgeBearing(view: View, edge: number): string {
  return bearing([0, 0], new Grid(view.map.pointy).towards("0,0", edge));
}

export function hexName(view: View, hex: string, say: Translate): string {
  const stop = stopAt(view, hex);
  if (stop) return localName(stop.name);
  const grid = new Grid(view.map.pointy);
  const here = grid.centre(hex);
  const far = ({ hex }: { hex: string }) => Math.round(distance(here, grid.centre(hex)));
  const near = view.stops.reduce((best, each) => (far(each) < far(best) ? each : best));
  return say("hex-label", {
    terrain: view.map.terrain[hex],
    count: Math.round(far(near) / (RADIUS * Math.sqrt(3))),
    bearing: bearing(grid.centre(near.hex), here),
    site: localName(near.name),
  });
}

/** A hex and all that is on it. */
export function hexContents(view: View, hex: string, say: Translate): string {
  const stop = stopAt(view, hex);
  const site = hexName(view, hex, say);
  const kind = stop?.colour ? "city-label" : "town-label";
  const here = ({ pieces }: { pieces: Piece[] }) => pieces.filter((piece) => piece.hex === hex);
  const links = view.links
    .filter((link) => here(link).length)
    .map(({ stops, owner }) =>
      say("link-label", { stops: lineName(view, stops), owner: ownerName(owner, say) }),
    );
  const sections = view.sections.flatMap((section) =>
    here(section).map(({ edges }) =>
      say("section-label", {
        owner: ownerName(section.owner, say),
        edges: edges.map((edge) => say(`bearing-${edgeBearing(view, edge)}`)).join("–"),
      }),
    ),
  );
  return [
    stop ? say(kind, { site, colour: [stop.colour, ...(stop.also_accepts ?? [])] }) : site,
    ...(stop?.cubes.length ? [say("cubes-label", { colour: stop.cubes })] : []),
    ...links,
    ...sections,
  ].join(say("full-stop"));
}

/** A special link with its owner, or with its price while it has none. */
export function specialContents(view: View, id: string, say: Translate): string {
  const { stops, cost } = view.map.special_links.find((special) => special.id === id)!;
  const built = view.links.find(({ special }) => special === id);
  const owner = built ? ownerName(built.owner, say) : `$${cost}`;
  return say(linkMessage(view, "special-label"), { stops: lineName(view, stops), owner });
}
