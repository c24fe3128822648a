/** Makes the straight sides of a data file's outlines irregular, as real coasts and borders are. */

import type { Point } from "../../../api/generated/tinners-trail";

const HALVINGS = 3;
/** How far the middle of a side may stray, as a share of its length. */
const COAST = 0.24;
const INLAND = 0.11;

/** From −1 to 1, and always the same for one spot. */
function noise([x, y]: Point): number {
  return (Math.sin(x * 913.7 + y * 417.3) * 4375.85) % 1;
}

/** The points strictly between two corners. */
function between(a: Point, b: Point, stray: number, halvings: number): Point[] {
  if (!halvings) return [];
  const [x, y] = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
  const by = stray * noise([x, y]);
  const middle: Point = [x + (b[1] - a[1]) * by, y - (b[0] - a[0]) * by];
  const half = (from: Point, to: Point) => between(from, to, stray, halvings - 1);
  return [...half(a, middle), middle, ...half(middle, b)];
}

function sides(outline: Point[]): [Point, Point][] {
  return outline.map((corner, n) => [corner, outline[(n + 1) % outline.length]]);
}

/** A side that two outlines share takes the same course in both. */
export function roughenOutlines(outlines: Point[][]): Point[][] {
  const key = (side: Point[]) => side.map(String).sort().join(" ");
  const uses = new Map<string, number>();
  for (const side of outlines.flatMap(sides)) uses.set(key(side), (uses.get(key(side)) ?? 0) + 1);

  return outlines.map((outline) =>
    sides(outline).flatMap(([a, b]) => {
      const stray = uses.get(key([a, b])) === 1 ? COAST : INLAND;
      return `${a}` < `${b}`
        ? [a, ...between(a, b, stray, HALVINGS)]
        : [a, ...between(b, a, stray, HALVINGS).reverse()];
    }),
  );
}
