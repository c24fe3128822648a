/** Places each stop's name where it hides least: below, above or beside the stop, or smaller. */

import { widthInEms } from "../describe/places";
import { RADIUS, type Point } from "./geometry";

export interface Place {
  name: string;
  at: Point;
  city: boolean;
}

/** A rectangle, by its centre and how far it reaches each way. */
interface Rectangle {
  x: number;
  y: number;
  across: number;
  down: number;
}

export interface Label extends Rectangle {
  size: number;
  /** Whether the letters must be narrowed to fit. */
  squeezed: boolean;
}

/** What else is on the map, and where the map ends. */
export interface Obstacles {
  discs: Point[];
  track: Point[];
  box: { x: number; y: number; width: number; height: number };
}

const SIZES = { least: 9.5, most: 12 };
/** The cost of covering a square unit of each. */
const COSTS = { name: 5, stop: 4, disc: 5, track: 0.35, edge: 6 };

function overlap(a: Rectangle, b: Rectangle): number {
  const shared = (gap: number, one: number, other: number) =>
    Math.max(0, Math.min(one + other - Math.abs(gap), 2 * one, 2 * other));
  return shared(a.x - b.x, a.across, b.across) * shared(a.y - b.y, a.down, b.down);
}

/** The ways to place a name, each with its cost for being further from the usual one. */
function candidates({ name, at, city }: Place, growth: number): [Label, number][] {
  const room = 46 + 28 * growth;
  return [1, 0.85, 0.7].flatMap((share) => {
    const fitting = share * Math.min(SIZES.most * growth, room / widthInEms(name));
    const size = Math.max(SIZES.least, fitting);
    const natural = size * widthInEms(name);
    const [across, down] = [Math.min(natural, room) / 2, size / 2];
    const [below, above] = city ? [15 + down, -26 - down] : [10 + down, -10 - down];
    const slide = Math.max(0, across - (city ? 14 : 6));
    const aside = across + (city ? RADIUS - 2 : 11);
    const offsets = [
      ...[0, -0.5, 0.5, -1, 1].flatMap((lean) => [
        [lean * slide, below, 50 * Math.abs(lean)],
        [lean * slide, above, 50 * Math.abs(lean) + 40],
      ]),
      [aside, 0, 120],
      [-aside, 0, 120],
    ];
    return offsets.map(([x, y, cost]): [Label, number] => [
      { x: at[0] + x, y: at[1] + y, across, down, size, squeezed: natural > room + 1 },
      cost + 600 * (1 - share),
    ]);
  });
}

/** A label for each place. `growth` enlarges them all, for a map that is drawn small. */
export function placeLabels(
  places: Place[],
  { discs, track, box }: Obstacles,
  growth: number,
): Label[] {
  const square = ([x, y]: Point, reach: number) => ({ x, y, across: reach, down: reach });
  const [across, down] = [box.width / 2, box.height / 2];
  const paper = { x: box.x + across, y: box.y + down, across, down };
  const things = [
    ...places.map(({ at, city }) => ({ ...square(at, city ? 25 : 10), cost: COSTS.stop })),
    ...discs.map((at) => ({ ...square(at, 8.5), cost: COSTS.disc })),
    ...track.map((at) => ({ ...square(at, 7), cost: COSTS.track })),
  ];

  const choices = places.map((place, own) => {
    const vicinity = square(place.at, 4 * RADIUS);
    const near = things.filter((thing, number) => number !== own && overlap(thing, vicinity));
    return candidates(place, growth).map(([label, cost]) => ({
      label,
      cost: near.reduce(
        (sum, thing) => sum + thing.cost * overlap(label, thing),
        cost + COSTS.edge * (overlap(label, label) - overlap(label, paper)),
      ),
    }));
  });

  // In the second pass, each name knows where all the others went.
  const labels: Label[] = [];
  for (const [own, among] of [...choices.entries(), ...choices.entries()]) {
    const vicinity = square(places[own].at, 4 * RADIUS);
    const others = labels
      .filter((other, number) => number !== own && overlap(other, vicinity))
      .map((other) => ({ ...other, across: other.across + 5 }));
    const costs = among.map(({ label, cost }) =>
      others.reduce((sum, other) => sum + COSTS.name * overlap(label, other), cost),
    );
    labels[own] = among[costs.indexOf(Math.min(...costs))].label;
  }
  return labels;
}
