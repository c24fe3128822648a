/** The pictures of the reference, the script and the aid: rows of hexes, and numbered tracks. */

import type { Owner, Stop } from "../../../api/generated/age-of-steam";

export interface Cell {
  terrain?: string;
  /** The wet edges of a hex that is half water. */
  wet?: number[];
  price?: number;
  /** A city that takes every colour, once it has closed. */
  closed?: boolean;
  stop?: Partial<Stop>;
  /** Each piece as its edges. Edges 0 and 3 lead along the row. */
  track?: { edges: number[]; owner: Owner; disc?: boolean }[];
}

const city = (colour: string, ...cubes: string[]): Cell => ({ stop: { colour, cubes } });
const rail = (owner: Owner, disc = true, edges = [0, 3]) => ({ edges, owner, disc });
const laid = (...track: ReturnType<typeof rail>[]): Cell => ({ track });
const town = (...exits: [Owner, number][]): Cell => ({
  stop: {},
  track: exits.map(([owner, edge]) => rail(owner, false, [edge])),
});

const link = [city("red"), laid(rail(0)), city("blue")];
const section = (owner: Owner) => [city("red"), laid(rail(owner)), {}];
const twoLinks = (second: Owner, ...cubes: string[]) => [
  city("red", ...cubes),
  laid(rail(0)),
  town([0, 3], [second, 0]),
  laid(rail(second)),
  city("blue"),
];
const crossing = laid(rail(1, false, [1, 4]), rail(0, false));
const coexisting = laid(rail(1, false, [3, 5]), rail(0, false, [0, 2]));
const replacing = [laid(rail(1, false, [1, 4])), crossing];
const stateTrack = [city("red"), laid(rail("state")), city("yellow")];
const water: Cell = { terrain: "water" };
const halfWater: Cell = { terrain: "half-water", wet: [5, 0, 1] };
const cotton: Cell = { stop: { cubes: ["white"] } };
const cottonPort: Cell = { stop: { colour: "purple", also_accepts: ["white"] } };
const overseas: Cell = { stop: { colour: "red", also_accepts: ["blue"] } };

export const RULE_DIAGRAMS: Record<string, Cell[]> = {
  "AS-1": [city("red", "blue", "yellow"), {}, town()],
  "AS-2": [laid(rail(0, false)), crossing, town([0, 1], [0, 3])],
  "AS-3": twoLinks(0),
  "AS-4": section(0),
  "AS-29": [city("red"), laid(rail(0)), town([0, 3])],
  "AS-32": [city("red"), crossing, laid(rail(0)), city("blue")],
  "AS-35": [{}, { terrain: "river" }, { terrain: "mountain" }],
  "AS-36": replacing,
  "AS-37": [city("red"), laid(rail(0, true, [3, 5])), {}],
  "AS-41": section(null),
  "AS-42": [town(), { stop: { colour: "yellow", letter: "e" } }],
  "AS-47": [city("red", "blue"), laid(rail(0)), city("blue"), laid(rail(0)), city("blue")],
  "AS-48": twoLinks(1, "blue"),
  "SC-12": [{ price: 5 }, { price: 4 }],
  "SC-20": stateTrack,
  "SC-21": [city("any", "red", "black")],
  "SC-22": [city("red", "black"), laid(rail("state")), city("blue"), laid(rail(0)), city("any")],
  "SC-23": [{ ...city("any"), closed: true }],
  "JP-4": [city("red"), { ...water, ...laid(rail(0)) }, city("blue")],
  "JP-5": [
    { ...halfWater, ...laid(rail(0, false, [2, 4])) },
    { ...halfWater, ...laid(rail(0, false)) },
  ],
  "JP-6": [{ ...halfWater, ...laid(rail(1, false, [2, 4]), rail(0, false)) }],
  "SU-5": [{ ...town([0, 0]), ...cotton }, laid(rail(0)), city("red"), laid(rail(0)), cottonPort],
  "IE-4": [city("brown", "purple"), laid(rail(0)), city("purple")],
  "IE-5": [overseas],
  water: [water],
  "half-water": [halfWater],
  cotton: [cotton],
  "cotton-port": [cottonPort],
  brown: [city("brown")],
  overseas: [overseas],
  city: [city("red", "blue", "yellow")],
  town: [town()],
  "new-city": [{ stop: { colour: "yellow", letter: "e" } }],
  plain: [{}],
  river: [{ terrain: "river" }],
  mountain: [{ terrain: "mountain" }],
  simple: [laid(rail(0, false, [0, 2]))],
  complex: [crossing],
  link,
  section: section(0),
  unowned: section(null),
  replace: replacing,
  disc: [laid(rail(0))],
  state: stateTrack,
  price: [{ price: 5 }],
  port: [city("any")],
  crossing: [crossing],
  coexisting: [coexisting],
  "complex-tiles": [coexisting, crossing],
  "town-tiles": [[3], [3, 0], [3, 1, 5], [3, 0, 1, 4]].map((edges) =>
    town(...edges.map((edge): [Owner, number] => [0, edge])),
  ),
  "town-tile": [town([0, 3], [0, 0])],
};

/** The diagrams whose hexes are separate tiles, and so are drawn with gaps between them. */
export const SEPARATE = [
  "AS-2",
  "AS-36",
  "AS-42",
  "JP-5",
  "replace",
  "complex-tiles",
  "town-tiles",
];

export interface NumberTrack {
  /** The message that names it. */
  name: string;
  spaces: number[];
  marked: number[];
}

const from = (first: number, count: number) => Array.from({ length: count }, (_, n) => first + n);

export const NUMBER_TRACKS: Record<string, NumberTrack[]> = {
  company: [
    { name: "shares", spaces: from(2, 6), marked: [2] },
    { name: "income", spaces: from(0, 6), marked: [0] },
    { name: "engine", spaces: from(1, 6), marked: [1] },
  ],
  "NE-3": [
    { name: "track-starter", spaces: from(1, 8), marked: [1, 3, 6, 8] },
    { name: "track-other", spaces: from(1, 8), marked: [2, 4, 5, 7] },
  ],
  "SU-10": [{ name: "term-round", spaces: from(1, 6), marked: [4] }],
  "income-track": [{ name: "income", spaces: [10, 11, 20, 21, 30, 31], marked: [11, 21, 31] }],
};

export function roundTrack(rounds: number): NumberTrack {
  return { name: "term-round", spaces: from(1, rounds), marked: [rounds] };
}
