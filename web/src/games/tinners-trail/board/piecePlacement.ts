/** The room that an area's pieces and cubes take on the map, and how they keep out of the way. */

import type { Area, Point } from "../../../api/generated/tinners-trail";

/** A rectangle, by its centre and how far it reaches each way. */
export interface Rectangle {
  centre: Point;
  reach: Point;
}

const CUBES_WIDTH = 62;
const PIECE_WIDTH = 19;
/** How far an area's contents reach with a row of pieces above and the name below. */
const FULL_REACH: Point = [CUBES_WIDTH / 2, 29];
/** What a unit away from the centre costs, beside a unit of overlap with a border. */
const OFFSET_COST = 2;

/** From one piece to the next. A long row closes up, to be hardly wider than the cubes. */
export function pieceSpacing(pieces: number): number {
  return Math.min(PIECE_WIDTH, (CUBES_WIDTH + 4) / pieces);
}

/** The room that an area's cubes and a full row of pieces take. */
export function fullestRectangle([x, y]: Point, scale: number): Rectangle {
  return { centre: [x, y - 10 * scale], reach: [FULL_REACH[0] * scale, 21 * scale] };
}

/** The rows of cubes and of pieces as `AreaContents` draws them. */
export function occupiedRectangles(area: Area, [x, y]: Point, scale: number): Rectangle[] {
  const pieces = area.pieces.length + (area.mine === null ? 0 : 1);
  const row = (down: number, width: number): Rectangle => ({
    centre: [x, y + down * scale],
    reach: [(width * scale) / 2, 11 * scale],
  });
  return [row(0, CUBES_WIDTH), ...(pieces ? [row(-22, pieces * pieceSpacing(pieces) + 4)] : [])];
}

/** How far a point lies outside the nearest rectangle. Inside one, it is below zero. */
export function clearance(point: Point, rectangles: Rectangle[]): number {
  return rectangles.reduce(
    (least, { centre, reach }) =>
      Math.min(
        least,
        Math.max(
          Math.abs(point[0] - centre[0]) - reach[0],
          Math.abs(point[1] - centre[1]) - reach[1],
        ),
      ),
    Infinity,
  );
}

/**
 * A spot near `start` at which an area's fullest contents lie least across the points of some
 * borders.
 */
export function clearestSpot(start: Point, borders: Point[], scale: number): Point {
  const reach: Point = [scale * FULL_REACH[0], scale * FULL_REACH[1]];
  const cost = (centre: Point) =>
    borders.reduce(
      (sum, point) =>
        sum +
        Math.max(0, -clearance(point, [{ centre: [centre[0], centre[1] - 3 * scale], reach }])),
      Math.hypot(centre[0] - start[0], centre[1] - start[1]) * OFFSET_COST,
    );
  let [best, least] = [start, cost(start)];
  for (const step of [8, 4, 4, 2]) {
    const [x, y] = best;
    for (const spot of [
      [x + step, y],
      [x - step, y],
      [x, y + step],
      [x, y - step],
    ] as Point[]) {
      const tried = cost(spot);
      if (tried < least) [best, least] = [spot, tried];
    }
  }
  return best;
}

/** The centres, moved just so far apart that the fullest contents do not touch. */
export function spread(centres: Point[], scale: number): Point[] {
  return centres.map((own) =>
    centres.reduce((moved, other): Point => {
      const [x, y] = [0, 1].map(
        (axis) => 2 * scale * FULL_REACH[axis] - Math.abs(own[axis] - other[axis]),
      );
      if (other === own || x <= 0 || y <= 0) return moved;
      const away = (axis: number, by: number) =>
        moved[axis] + (Math.sign(own[axis] - other[axis]) * by) / 2;
      return x < y ? [away(0, x), moved[1]] : [moved[0], away(1, y)];
    }, own),
  );
}
