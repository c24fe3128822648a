/** Turns longitudes and latitudes into a drawing, tilted to make the most of the screen. */

import type { Point, View } from "../../../api/generated/tinners-trail";
import { clearance, clearestSpot, spread, type Rectangle } from "./piecePlacement";
import { roughenOutlines } from "./roughenOutlines";

/** Cornwall lies on a slant. Tilting it lets it fill a wide screen, or a tall one. The tall map
 * is also lengthened a little, which gives every area room for its name and for a finger. */
export const WIDE = { width: 1040, tilt: 29, pieceScale: 1.12, nameSize: 11.5, lengthening: 1 };
export const TALL = { width: 490, tilt: -24, pieceScale: 0.92, nameSize: 13.5, lengthening: 1.09 };

export interface ProjectedMap {
  width: number;
  height: number;
  /** Degrees clockwise from up to north. */
  tilt: number;
  /** The scale of the pieces and cubes. */
  pieceScale: number;
  /** The font size of an area's name, before that scale. */
  nameSize: number;
  shapes: Record<string, { centre: Point; outline: Point[]; path: string }>;
  beyond: string;
  /** Every outline in one path. */
  land: string;
  /** The longitude and latitude of a spot in the drawing. */
  locate(spot: Point): Point;
}

const MARGIN = 0.025;
const DISC_RADIUS = 0.045;
const ADIT_REACH = 11;
/** A distance from the crowded part of the map is drawn as this power of it. */
const MAGNIFYING_POWER = 0.62;

const apart = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Enlarges the part of the map where the areas crowd together, so that their cubes fit. */
function magnifier(centres: Point[]) {
  const gaps = centres.map((a) =>
    Math.min(...centres.filter((b) => b !== a).map((b) => apart(a, b))),
  );
  const weights = gaps.map((gap) => (gap || 1) ** -5);
  const total = weights.reduce((sum, weight) => sum + weight);
  const [x, y] = [0, 1].map(
    (axis) => centres.reduce((sum, p, n) => sum + p[axis] * weights[n], 0) / total,
  );
  const reach = 2 * Math.min(...gaps) || 1;
  const stretch = ([across, down]: Point, power: number): Point => {
    const distance = Math.hypot(across, down) / reach;
    const factor = distance ? ((1 + distance) ** power - 1) / distance : 0;
    return [across * factor, down * factor];
  };
  return {
    magnify: (point: Point) => stretch([point[0] - x, point[1] - y], MAGNIFYING_POWER),
    restore(point: Point): Point {
      const [across, down] = stretch(point, 1 / MAGNIFYING_POWER);
      return [x + across, y + down];
    },
  };
}

const drawn = new WeakMap<Point, Record<string, ProjectedMap>>();

/** Drawing is slow, so it is done once for all the views of a table, which share their points. */
export function projectMap(view: View, form: typeof WIDE): ProjectedMap {
  const land = view.areas[0].centre;
  if (!drawn.has(land)) drawn.set(land, {});
  return (drawn.get(land)![`${form.width} ${form.tilt}`] ??= draw(view, form));
}

function draw(view: View, form: typeof WIDE): ProjectedMap {
  const { width, tilt, pieceScale, nameSize, lengthening } = form;
  const latitude = view.areas[0].centre[1];
  const squash = Math.cos((latitude * Math.PI) / 180);
  const [sin, cos] = [Math.sin, Math.cos].map((of) => of((tilt * Math.PI) / 180));
  const flatten = ([lon, lat]: Point): Point => [
    lon * squash * cos + lat * sin,
    lon * squash * sin - lat * cos,
  ];
  const { magnify, restore } = magnifier(view.areas.map((area) => flatten(area.centre)));
  const turn = (point: Point) => magnify(flatten(point));

  const all = view.areas.flatMap((area) => [area.centre, ...area.outline]).map(turn);
  const range = (axis: number) =>
    [Math.min, Math.max].map((end) => end(...all.map((p) => p[axis])));
  const [[left, right], [top, bottom]] = [range(0), range(1)];
  const span = Math.max(right - left, (bottom - top) / 1.6) || 1;
  const margin = span * (view.areas.every((area) => area.outline.length) ? MARGIN : 3 * MARGIN);
  const scale = width / (span + 2 * margin);
  const place = (point: Point): Point => {
    const [x, y] = turn(point);
    return [width / 2 + (x - (left + right) / 2) * scale, (y - top + margin) * scale * lengthening];
  };
  const path = (points: Point[]) =>
    points.length ? `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}Z` : "";
  const disc = ([x, y]: Point) =>
    Array.from({ length: 16 }, (_, n): Point => {
      const [angle, radius] = [(n * Math.PI) / 8, DISC_RADIUS * span * scale];
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    });

  const [beyond, ...outlines] = roughenOutlines([
    view.beyond,
    ...view.areas.map((area) => area.outline),
  ]).map((outline) => outline.map(place));
  // An area's contents may hang over the sea, but should not seem to belong to a neighbour.
  const uses = new Map<number, number>();
  for (const [x] of outlines.flat()) uses.set(x, (uses.get(x) ?? 0) + 1);
  const inland = (outline: Point[]) => outline.filter(([x]) => uses.get(x)! > 1);
  const centres = spread(
    view.areas.map((area, number) =>
      clearestSpot(place(area.centre), inland(outlines[number]), pieceScale),
    ),
    pieceScale,
  );
  const shapes = view.areas.map((area, number) => {
    const centre = centres[number];
    const outline = area.outline.length ? outlines[number] : disc(centre);
    return [area.id, { centre, outline, path: path(outline) }] as const;
  });
  return {
    width,
    height: Math.max(width / 3, (bottom - top + 2 * margin) * scale * lengthening),
    tilt,
    pieceScale,
    nameSize,
    shapes: Object.fromEntries(shapes),
    beyond: path(beyond),
    land: path(beyond) + shapes.map(([, shape]) => shape.path).join(""),
    locate([across, down]) {
      const [x, y] = restore([
        (across - width / 2) / scale + (left + right) / 2,
        down / scale / lengthening + top - margin,
      ]);
      return [(x * cos + y * sin) / squash, x * sin - y * cos];
    },
  };
}

/** Where an adit lies on a border. Outlines that do not meet are joined by a `bridge`. */
export function border(
  projectMap: ProjectedMap,
  one: string,
  other: string,
  taken: Rectangle[] = [],
) {
  const [a, b] = [projectMap.shapes[one], projectMap.shapes[other]];
  const shared = a.outline.filter(([x, y]) => b.outline.some((p) => p[0] === x && p[1] === y));
  const angle = (Math.atan2(b.centre[1] - a.centre[1], b.centre[0] - a.centre[0]) * 180) / Math.PI;
  if (shared.length < 2) {
    return { spot: middle([a.centre, b.centre]), angle, bridge: `M${a.centre}L${b.centre}` };
  }
  // The middle of the border, or as near to it as leaves what is `taken` in sight.
  const mean = middle(shared);
  const merit = (point: Point) =>
    Math.min(clearance(point, taken), ADIT_REACH) - apart(point, mean) / 8;
  // At either end, it could be taken for an adit into a third area.
  const inner = shared
    .sort((p, q) => apart(p, mean) - apart(q, mean))
    .slice(0, 0.8 * shared.length);
  return { spot: inner.reduce((best, p) => (merit(p) > merit(best) ? p : best)), angle };
}

function middle(points: Point[]): Point {
  const mean = (axis: number) => points.reduce((sum, p) => sum + p[axis], 0) / points.length;
  return [mean(0), mean(1)];
}
