/** What the things on the table are called in the reference. */

import type { Stop, View } from "../../../api/generated/age-of-steam";
import { stopAt } from "../view";

const VERBS: Record<string, string> = {
  shares: "share",
  bid: "auction",
  drop: "AS-16 AS-19",
  pass: "AS-17",
  done: "AS-28 AS-40",
  token: "token",
  link: "special",
  ship: "cube",
  engine: "AS-45 engine",
  wait: "AS-44",
  produce: "AS-53",
  deurbanize: "deurbanization",
  keep: "SC-16",
  nationalise: "SC-19 state",
};

export function aboutMove(move: string): string {
  const [verb, first, second] = move.split(" ");
  if (verb === "urbanize") return `new-city-${second}`;
  return verb === "action" ? first : VERBS[verb];
}

function aboutStop({ colour, letter, also_accepts: also = [] }: Stop): string {
  if (letter) return `new-city-${letter} city`;
  if (colour === "any") return "port city";
  if (colour === "brown") return "brown";
  if (also.includes("white")) return "cotton-port city";
  if (also.length) return "overseas city";
  return colour ? "city" : "town";
}

/** By hex: the track on it, and then the hex itself. */
export function aboutHexes(view: View): Record<string, string> {
  const { terrain, printed_costs, blocked } = view.map;
  const track: Record<string, string[]> = {};
  for (const line of [...view.links, ...view.sections]) {
    const kind = "stops" in line ? "link" : "section";
    const id = line.owner === "state" ? "state" : line.owner === null ? "unowned" : kind;
    for (const { hex } of line.pieces) (track[hex] ??= []).push(id);
  }
  const ids = (hex: string) => {
    const stop = stopAt(view, hex);
    const land = stop ? aboutStop(stop) : hex in printed_costs ? "price" : terrain[hex];
    const border = blocked.some((each) => each.hex === hex) ? ["border"] : [];
    return [...new Set(track[hex]), land, ...border].join(" ");
  };
  return Object.fromEntries(Object.keys(terrain).map((hex) => [hex, ids(hex)]));
}
