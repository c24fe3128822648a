/** Where the links printed between cities are drawn. A ferry's marker lies on the nearest water. */

import type { View } from "../../../api/generated/age-of-steam";
import { stopOf } from "../view";
import { overseas } from "./borders";
import { distance, RADIUS, type Grid, type Point } from "./geometry";

export interface Special {
  id: string;
  cost: number;
  /** The place of its marker. */
  at: Point;
  path: string;
  /** How much larger than usual its marker is. One in the open sea has room for a finger. */
  size: number;
}

const STEPS = Array.from({ length: 25 }, (_, number) => 5 * number - 60);

export function placeSpecials(view: View, grid: Grid): Special[] {
  const land = Object.keys(view.map.terrain).map((hex) => grid.centre(hex));
  const abroad = overseas(Object.keys(view.map.terrain));
  const markers: Point[] = [];
  return view.map.special_links.map(({ id, cost, stops, ferry }) => {
    const ends = stops.map((stop) => grid.centre(stopOf(view, stop).hex));
    const middle: Point = [(ends[0][0] + ends[1][0]) / 2, (ends[0][1] + ends[1][1]) / 2];
    const at = ferry ? atSea(middle, land, markers) : middle;
    markers.push(at);
    const shores = ends.map((end) =>
      end.map((start, axis) => start + ((at[axis] - start) * 22) / distance(end, at)),
    );
    const size = stops.some((stop) => abroad.includes(stopOf(view, stop).hex)) ? 1.45 : 1;
    return { id, cost, at, size, path: `M${shores[0]}L${at}L${shores[1]}` };
  });
}

function atSea(near: Point, land: Point[], markers: Point[]): Point {
  const coast = land.filter((centre) => distance(centre, near) < 5 * RADIUS);
  const spots = STEPS.flatMap((x) => STEPS.map((y): Point => [near[0] + x, near[1] + y]))
    .filter((spot) => coast.every((centre) => distance(centre, spot) > RADIUS + 12))
    .filter((spot) => markers.every((marker) => distance(marker, spot) > 30));
  return spots.sort((a, b) => distance(a, near) - distance(b, near))[0] ?? near;
}
