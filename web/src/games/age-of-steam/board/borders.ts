/** The rim of a map, and the land that lies beyond it. */

import { boxAround, RADIUS, type Grid, type Point } from "./geometry";

const NEIGHBOURS = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];
/** Each side's axis and direction. */
const SIDES: Record<string, [0 | 1, number]> = {
  north: [1, -1],
  east: [0, 1],
  south: [1, 1],
  west: [0, -1],
};
/** Further than any frame shows. */
const FAR = 3000;
/** A coast, as angles from the way that it faces and distances from its city. */
const HEADLAND: Point[] = [
  [0, 0],
  [0.9, 40],
  [0.5, 75],
  [0.75, 130],
  [0.6, 200],
  [0.8, 330],
  [0.8, FAR],
  [-0.8, FAR],
  [-0.8, 300],
  [-0.55, 180],
  [-0.75, 115],
  [-0.45, 70],
  [-0.9, 35],
];

export const EDGES = [0, 1, 2, 3, 4, 5];

function neighbours(hex: string): string[] {
  const [q, r] = hex.split(",").map(Number);
  return NEIGHBOURS.map(([dq, dr]) => `${q + dq},${r + dr}`);
}

/** A path along the end of the land. `wet` has the edges of each hex that lie in water. */
export function rimOf(hexes: string[], grid: Grid, wet: Record<string, number[]> = {}): string {
  const known = new Set(hexes);
  const dry = (hex: string, edge: number) => known.has(hex) && !wet[hex]?.includes(edge % 6);
  const sides = hexes.flatMap((hex) =>
    neighbours(hex).flatMap((beyond, edge) => [
      dry(hex, edge) && !dry(beyond, edge + 3) ? grid.side(hex, edge) : "",
      dry(hex, edge) === dry(hex, edge + 1)
        ? ""
        : `M${grid.centre(hex)}L${grid.towards(hex, edge + 0.5, RADIUS)}`,
    ]),
  );
  return sides.join("");
}

/** The hexes that touch no other, which only a sea link can reach. */
export function overseas(hexes: string[]): string[] {
  const known = new Set(hexes);
  return hexes.filter((hex) => !neighbours(hex).some((each) => known.has(each)));
}

/** Each overseas city stands on a headland, which widens away from the middle of the map. */
export function headlands(hexes: string[], grid: Grid): string {
  if (hexes.length < 2) return "";
  const { x, y, width, height } = boxAround(
    hexes.map((hex) => grid.centre(hex)),
    0,
  );
  const coasts = overseas(hexes).map((hex) => {
    const [across, down] = grid.centre(hex);
    const away = Math.atan2(down - y - height / 2, across - x - width / 2);
    const at = ([turn, far]: Point) => [
      across + far * Math.cos(away + turn),
      down + far * Math.sin(away + turn),
    ];
    return `M${HEADLAND.map(at).join("L")}Z`;
  });
  return coasts.join("");
}

export type Area = [x: [number, number], y: [number, number]];

/** On a land border the outermost hexes run on outwards, so a lake or a gulf there stays water. */
export function landBeyond(hexes: string[], borders: string[], grid: Grid): Area[] {
  const centres = hexes.map((hex) => grid.centre(hex));
  const span = (from: number, to: number): [number, number] => [
    Math.min(from, to),
    Math.max(from, to),
  ];
  const sides = borders.map((border) => {
    const [axis, sign] = SIDES[border];
    return { axis, sign, end: sign * Math.max(...centres.map((at) => sign * at[axis])) };
  });
  const strips = sides.flatMap(({ axis, sign, end }) =>
    centres
      .filter((at) => Math.abs(at[axis] - end) < RADIUS)
      .map((at): Area => {
        const outwards = span(at[axis], end + sign * FAR);
        const wide = span(at[1 - axis] - RADIUS, at[1 - axis] + RADIUS);
        return axis ? [wide, outwards] : [outwards, wide];
      }),
  );
  const [acrossX, acrossY] = [0, 1].map((axis) =>
    sides
      .filter((side) => side.axis === axis)
      .map(({ sign, end }) => span(end - sign * RADIUS, end + sign * FAR)),
  );
  return [...strips, ...acrossX.flatMap((x) => acrossY.map((y): Area => [x, y]))];
}
