/** How the map's marks keep a readable size. A scale is in pixels to the unit. */

import type { GameMap } from "../../../api/generated/age-of-steam";
import type { Grid } from "./geometry";
import { around, type Rectangle } from "./markPlacement";
import type { Special } from "./specialLinkPlacement";

/** The scale at which tiles and cubes can be judged. */
export const LEGIBLE = 0.76;
/** The scale at which a phone first shows a map that is too large to be legible whole. */
export const OPENING = 0.92;
/** Below this scale, discs and prices are too crowded to carry their figures. */
const LEAST_WITH_FIGURES = 0.56;
const LEAST_WITH_GROWTH_NUMBERS = 0.68;
export const DISC_RADIUS = 8.2;

/** A scale in steps, so that a pinch does not place everything again in every frame. */
export function inSteps(scale: number): number {
  return LEGIBLE * 1.1 ** Math.min(2, Math.floor(Math.log(scale / LEGIBLE) / Math.log(1.1) + 1e-6));
}

export function showsFigures(scale: number): boolean {
  return scale >= LEAST_WITH_FIGURES;
}

export function showsGrowthNumbers(scale: number): boolean {
  return scale >= LEAST_WITH_GROWTH_NUMBERS;
}

/** How much larger than usual a disc or a marker is drawn. */
export function markGrowth(scale: number): number {
  return Math.max(1, LEGIBLE / Math.max(scale, LEAST_WITH_FIGURES));
}

/** Where the prices that are printed on a map lie. */
export function printedMarks(
  map: GameMap,
  specials: Special[],
  grid: Grid,
  scale: number,
): Rectangle[] {
  const prices = showsFigures(scale) ? Object.keys(map.printed_costs) : [];
  return [
    ...prices.map((hex) => around(grid.centre(hex), 10, 7)),
    ...specials.map(({ at, size }) => around(at, 9 * Math.max(size, markGrowth(scale)))),
  ];
}
