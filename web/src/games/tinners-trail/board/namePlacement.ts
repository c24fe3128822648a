/** Finds each area's name a place below its cubes where it covers nothing of a neighbour's. */

import type { Language } from "../../../api/generated/payloads";
import type { Area } from "../../../api/generated/tinners-trail";
import { fullestRectangle, type Rectangle } from "./piecePlacement";
import type { ProjectedMap } from "./projection";

/** A name as `AreaContents` draws it. Its figures are in the units of the pieces. */
export interface Name {
  text: string;
  /** How far it is moved to the right. */
  shift: number;
  size: number;
  /** The letters are fitted to this, so that no font makes them collide. */
  width: number;
}

/** From the middle of the cubes down to the middle of the name. */
export const NAME_DROP = 18;
const MAX_WIDTH_IN_LETTERS = 6;
const SHIFTS = [0, -4, 4, -8, 8, -12, 12, -16, 16, -20, 20, -26, 26, -32, 32];

/** About how wide a letter is, as a share of the font size. */
function widthOf(letter: string): number {
  if (letter > "ÿ") return 0.9;
  if (/[ fijlrtIJ]/.test(letter)) return 0.34;
  return /[mwMW]/.test(letter) ? 0.88 : /[A-Z]/.test(letter) ? 0.66 : 0.56;
}

function overlap(one: Rectangle, other: Rectangle): number {
  const [across, down] = [0, 1].map(
    (axis) => one.reach[axis] + other.reach[axis] - Math.abs(one.centre[axis] - other.centre[axis]),
  );
  return Math.max(0, across) * Math.max(0, down);
}

export function placeNames(map: ProjectedMap, areas: Area[], language: Language) {
  const { pieceScale: scale, nameSize: size, shapes } = map;
  const placed: Record<string, Name & { rectangle: Rectangle }> = {};
  for (const { id, names } of areas) {
    const text = names[language];
    const letters = [...text].reduce((sum, letter) => sum + widthOf(letter), 0);
    const width = size * Math.min(letters, MAX_WIDTH_IN_LETTERS + letters / 10);
    const [x, y] = shapes[id].centre;
    const at = (shift: number): Rectangle => ({
      centre: [x + shift * scale, y + NAME_DROP * scale],
      reach: [(width / 2 + 2) * scale, (size / 2) * scale],
    });
    const others = [
      ...areas.flatMap((other) =>
        other.id === id ? [] : fullestRectangle(shapes[other.id].centre, scale),
      ),
      ...Object.values(placed).map(({ rectangle }) => rectangle),
    ];
    const cost = (shift: number) => {
      const own = at(shift);
      const outside = Math.abs(own.centre[0] - map.width / 2) + own.reach[0] - map.width / 2;
      const covered = others.reduce((sum, other) => sum + overlap(own, other), 0);
      return Math.abs(shift) + covered + 100 * Math.max(0, outside);
    };
    const shift = SHIFTS.reduce((best, each) => (cost(each) < cost(best) ? each : best));
    placed[id] = { text, shift, size, width, rectangle: at(shift) };
  }
  return placed;
}
