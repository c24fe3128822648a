/** Where things lie on the map, in units of the SVG. */

import type { Link, Owner, Piece, View } from "../../../api/generated/age-of-steam";
import { stopOf } from "../view";

export type Point = [number, number];

export const RADIUS = 30;
const APOTHEM = (RADIUS * Math.sqrt(3)) / 2;

export class Grid {
  constructor(readonly pointy: boolean) {}

  centre(hex: string): Point {
    const [q, r] = hex.split(",").map(Number);
    return this.pointy
      ? [2 * APOTHEM * (q + r / 2), 1.5 * RADIUS * r]
      : [1.5 * RADIUS * q, 2 * APOTHEM * (r + q / 2)];
  }

  /** A point in the direction of an edge. Half-way between two edges is a corner. */
  towards(hex: string, edge: number, distance = APOTHEM): Point {
    const angle = (Math.PI / 3) * (edge + (this.pointy ? 0 : 0.5));
    const [x, y] = this.centre(hex);
    return [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];
  }

  outline(hex: string, radius = RADIUS): string {
    return `M${[0, 1, 2, 3, 4, 5].map((edge) => this.towards(hex, edge + 0.5, radius)).join("L")}Z`;
  }

  /** The part of a hex that lies between its centre and some of its edges. */
  sectors(hex: string, edges: number[], radius = RADIUS): string {
    const corner = (edge: number) => this.towards(hex, edge, radius);
    return edges
      .map((edge) => `M${this.centre(hex)}L${corner(edge - 0.5)}L${corner(edge + 0.5)}Z`)
      .join("");
  }

  side(hex: string, edge: number): string {
    return `M${this.towards(hex, edge - 0.5, RADIUS)}L${this.towards(hex, edge + 0.5, RADIUS)}`;
  }

  track({ hex, edges: [from, to] }: Piece): string {
    const start = `M${this.towards(hex, from)}`;
    if (to === undefined) return `${start}L${this.centre(hex)}`;
    const turn = (to - from + 6) % 6;
    if (turn === 3) return `${start}L${this.towards(hex, to)}`;
    const bend = RADIUS * (turn % 2 ? 0.5 : 1.5);
    return `${start}A${bend} ${bend} 0 0 ${+(turn > 3)} ${this.towards(hex, to)}`;
  }

  middle({ hex, edges: [from, to] }: Piece): Point {
    if (to === undefined) return this.towards(hex, from, 0.7 * APOTHEM);
    const turn = ((to - from + 8) % 6) - 2;
    const inset = [0, 0.5, Math.sqrt(3) - 1.5, 0][Math.abs(turn)];
    return this.towards(hex, from + turn / 2, RADIUS * inset);
  }
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** The rectangle round some points, with a margin. */
export function boxAround(points: Point[], margin: number) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

export function translate([x, y]: Point): string {
  return `translate(${x} ${y})`;
}

/** The links of a delivery, each turned to run in the direction of travel. */
export function linksAlong(view: View, stops: string[], owners: Owner[]): Link[] {
  return owners.flatMap((owner, number) => {
    const ends = stops.slice(number, number + 2);
    const link = view.links.find(
      (each) => each.owner === owner && ends.every((stop) => each.stops.includes(stop)),
    );
    if (!link) return [];
    const pieces = link.stops[0] === ends[0] ? link.pieces : [...link.pieces].reverse();
    return [{ ...link, stops: ends, pieces }];
  });
}

/** A path for a cube to follow over some links. */
export function deliveryPath(view: View, grid: Grid, links: Link[]): string {
  const at = (stop: string) => grid.centre(stopOf(view, stop).hex);
  const points = links.flatMap(({ stops, pieces }) => [
    at(stops[0]),
    ...pieces.map((piece) => grid.middle(piece)),
    at(stops[1]),
  ]);
  return `M${points.join("L")}`;
}
