/** Places the owners' discs and the stops' tags so that none lies on another. */

import type { Owner, Piece } from "../../../api/generated/age-of-steam";
import { distance, type Grid, type Point } from "./geometry";

/** A rectangle, by its centre and how far it reaches each way. */
export interface Rectangle {
  x: number;
  y: number;
  across: number;
  down: number;
}

export function around([x, y]: Point, across: number, down = across): Rectangle {
  return { x, y, across, down };
}

export function overlap(a: Rectangle, b: Rectangle): number {
  const shared = (gap: number, one: number, other: number) =>
    Math.max(0, Math.min(one + other - Math.abs(gap), 2 * one, 2 * other));
  return shared(a.x - b.x, a.across, b.across) * shared(a.y - b.y, a.down, b.down);
}

export function covered(mark: Rectangle, others: Rectangle[]): number {
  return others.reduce((sum, other) => sum + overlap(mark, other), 0);
}

export function cheapest<Each>(among: Each[], cost: (each: Each) => number): Each {
  const costs = among.map(cost);
  return among[costs.indexOf(Math.min(...costs))];
}

export interface PlacedDisc {
  owner: NonNullable<Owner>;
  at: Point;
}

/** A line's disc lies midway if it can, and away from crossings, towns and the other discs. */
export function placeDiscs(
  lines: { owner: Owner; pieces: Piece[] }[],
  grid: Grid,
  radius: number,
): PlacedDisc[] {
  const paths = new Map<string, number>();
  for (const { hex } of lines.flatMap(({ pieces }) => pieces)) {
    paths.set(hex, (paths.get(hex) ?? 0) + 1);
  }
  const placed: PlacedDisc[] = [];
  // A short line has the fewest places to choose from, so it chooses first.
  for (const { owner, pieces } of lines.toSorted((a, b) => a.pieces.length - b.pieces.length)) {
    if (owner === null || !pieces.length) continue;
    const spots = pieces.flatMap((piece, number) => {
      const middle = grid.middle(piece);
      const offCentre = Math.abs(number - (pieces.length - 1) / 2);
      if (piece.edges.length === 1) return [{ at: middle, cost: offCentre + 10 }];
      if (paths.get(piece.hex) === 1) return [{ at: middle, cost: offCentre }];
      return piece.edges.map((edge) => ({
        at: grid.towards(piece.hex, edge, 19),
        cost: offCentre + 20,
      }));
    });
    const crowding = (spot: Point) =>
      placed.reduce((sum, { at }) => sum + Math.max(0, 2 * radius - distance(at, spot)), 0);
    placed.push({ owner, at: cheapest(spots, ({ at, cost }) => cost + 100 * crowding(at)).at });
  }
  return placed;
}

/** A tag stands above its stop, or else on the side where it hides least. */
export function placeTags(stops: Point[], growth: number, taken: Rectangle[]): Rectangle[] {
  const [across, down] = [17 * growth, 9 * growth];
  const placed: Rectangle[] = [];
  for (const [x, y] of stops) {
    const sides: Point[] = [
      [x, y - 24 - down],
      [x, y + 16 + down],
      [x + 24 + across, y],
      [x - 24 - across, y],
      [x, y],
    ];
    const tags = sides.map((at) => around(at, across, down));
    placed.push(cheapest(tags, (tag) => covered(tag, taken) + 5 * covered(tag, placed)));
  }
  return placed;
}
