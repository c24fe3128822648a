/** The rim of a map, and the land that lies beyond it. */

import { RADIUS, type Grid } from "./geometry";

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

/** A path along every edge that has no hex beyond it. */
export function rimOf(hexes: string[], grid: Grid): string {
  const known = new Set(hexes);
  const sides = hexes.flatMap((hex) => {
    const [q, r] = hex.split(",").map(Number);
    return NEIGHBOURS.flatMap(([dq, dr], edge) =>
      known.has(`${q + dq},${r + dr}`) ? [] : [grid.side(hex, edge)],
    );
  });
  return sides.join("");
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
