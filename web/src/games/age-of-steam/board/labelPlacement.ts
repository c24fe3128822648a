/**
 * Places each stop's name where it hides least. A name is never too small to read and never lies on
 * another, so on a small map those with no room are left out, the towns' first.
 */

import { widthInEms } from "../describe/places";
import { RADIUS, type Point } from "./geometry";
import { around, cheapest, covered, overlap, type Rectangle } from "./markPlacement";

export interface Place {
  name: string;
  at: Point;
  city: boolean;
}

export interface Label extends Rectangle {
  size: number;
}

/** What else is on the map, and where the map ends. */
export interface Obstacles {
  /** Discs, prices and tags, which no name may cover. */
  marks: Rectangle[];
  track: Point[];
  box: { x: number; y: number; width: number; height: number };
}

/** A name's usual size in units, and its least size in pixels. */
const SIZES = { city: { units: 13, pixels: 10.5 }, town: { units: 12, pixels: 9.5 } };
/** The share of that size which a crowded name may take. */
const SMALLER = 0.9;
const NARROWED = 0.8;
/** The cost of covering a square unit of each. */
const COSTS = { track: 0.35, edge: 6 };

/** The ways to place a name, each with its cost for being further from the usual one. */
function candidates({ name, at, city }: Place, scale: number): [Label, number][] {
  const { units, pixels } = SIZES[city ? "city" : "town"];
  const shapes = [
    [1, 1, 0],
    [SMALLER, 1, 60],
    [SMALLER, NARROWED, 160],
  ];
  return shapes.flatMap(([share, width, shapeCost]) => {
    const size = share * Math.max(units, pixels / scale);
    const [across, down] = [(width * size * widthInEms(name)) / 2, size / 2];
    const [below, above] = city ? [16 + down, -26 - down] : [10 + down, -10 - down];
    const slide = Math.max(0, across - (city ? 10 : 6));
    const aside = across + (city ? RADIUS - 3 : 11);
    const offsets = [
      ...[0, -0.5, 0.5, -1, 1].flatMap((lean) => [
        [lean * slide, below, 50 * Math.abs(lean)],
        [lean * slide, above, 50 * Math.abs(lean) + 40],
      ]),
      ...[1, -1].flatMap((side) => [
        [side * aside, 0, 100],
        [side * (aside - 10), below, 130],
        [side * (aside - 10), city ? -below : above, 140],
      ]),
    ];
    return offsets.map(([x, y, cost]): [Label, number] => [
      { x: at[0] + x, y: at[1] + y, across, down, size },
      cost + shapeCost,
    ]);
  });
}

/** A label for each place that has room for one, at a scale in pixels to the unit. */
export function placeLabels(
  places: Place[],
  { marks, track, box }: Obstacles,
  scale: number,
): (Label | undefined)[] {
  const paper = around(
    [box.x + box.width / 2, box.y + box.height / 2],
    box.width / 2,
    box.height / 2,
  );
  const stops = places.map(({ at, city }) => (city ? around(at, 23, 24) : around(at, 8)));
  const rails = track.map((at) => around(at, 7));

  const choices = places.map((place, own) => {
    const all = candidates(place, scale);
    const vicinity = around(place.at, 2 * all[0][0].across + RADIUS, 2 * all[0][0].down + RADIUS);
    const near = (things: Rectangle[]) => things.filter((thing) => overlap(thing, vicinity));
    const [solid, crossed] = [near([...stops.toSpliced(own, 1), ...marks]), near(rails)];
    return all
      .filter(([label]) => !covered(label, solid))
      .map(([label, cost]) => ({
        label,
        cost:
          cost +
          COSTS.track * covered(label, crossed) +
          COSTS.edge * (overlap(label, label) - overlap(label, paper)),
      }));
  });

  // Cities choose before towns, and a crowded stop before one with room to spare.
  const order = [...places.keys()].sort(
    (a, b) => +places[b].city - +places[a].city || choices[a].length - choices[b].length,
  );
  const labels: (Label | undefined)[] = places.map(() => undefined);
  const taken: Rectangle[] = [];
  for (const own of order) {
    const free = choices[own].filter(({ label }) => !covered(label, taken));
    if (!free.length) continue;
    const { label } = cheapest(free, ({ cost }) => cost);
    labels[own] = label;
    taken.push({ ...label, across: label.across + 4 });
  }
  return labels;
}
