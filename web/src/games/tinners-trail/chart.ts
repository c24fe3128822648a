/** Turns longitudes and latitudes into a drawing, tilted to make the most of the screen. */

import type { View } from "./view";

export type Point = [number, number];

export interface Chart {
  width: number;
  height: number;
  /** Degrees clockwise from up to north. */
  tilt: number;
  shapes: Record<string, { centre: Point; outline: Point[]; path: string }>;
  beyond: string;
}

const MARGIN = 0.025;
const DISC_RADIUS = 0.045;

const apart = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Enlarges the part of the map where the areas crowd together, so that their cubes fit. */
function lens(centres: Point[]): (point: Point) => Point {
  const gaps = centres.map((a) =>
    Math.min(...centres.filter((b) => b !== a).map((b) => apart(a, b))),
  );
  const weights = gaps.map((gap) => (gap || 1) ** -5);
  const total = weights.reduce((sum, weight) => sum + weight);
  const [x, y] = [0, 1].map(
    (axis) => centres.reduce((sum, p, n) => sum + p[axis] * weights[n], 0) / total,
  );
  const reach = 2 * Math.min(...gaps) || 1;
  return (point) => {
    const distance = apart(point, [x, y]) / reach;
    const shrink = distance ? ((1 + distance) ** 0.62 - 1) / distance : 0;
    return [(point[0] - x) * shrink, (point[1] - y) * shrink];
  };
}

export function chart(view: View, width: number, tilt: number): Chart {
  const latitude = view.areas[0].centre[1];
  const squash = Math.cos((latitude * Math.PI) / 180);
  const [sin, cos] = [Math.sin, Math.cos].map((of) => of((tilt * Math.PI) / 180));
  const flatten = ([lon, lat]: Point): Point => [
    lon * squash * cos + lat * sin,
    lon * squash * sin - lat * cos,
  ];
  const swell = lens(view.areas.map((area) => flatten(area.centre)));
  const turn = (point: Point) => swell(flatten(point));

  const all = view.areas.flatMap((area) => [area.centre, ...area.outline]).map(turn);
  const range = (axis: number) =>
    [Math.min, Math.max].map((end) => end(...all.map((p) => p[axis])));
  const [[left, right], [top, bottom]] = [range(0), range(1)];
  const span = Math.max(right - left, (bottom - top) / 1.6) || 1;
  const margin = span * (view.areas.every((area) => area.outline.length) ? MARGIN : 3 * MARGIN);
  const scale = width / (span + 2 * margin);
  const place = (point: Point): Point => {
    const [x, y] = turn(point);
    return [width / 2 + (x - (left + right) / 2) * scale, (y - top + margin) * scale];
  };
  const path = (points: Point[]) => (points.length ? `M${points.join("L")}Z` : "");
  const disc = ([x, y]: Point) =>
    Array.from({ length: 16 }, (_, n): Point => {
      const [angle, radius] = [(n * Math.PI) / 8, DISC_RADIUS * span * scale];
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    });

  const shapes = view.areas.map((area) => {
    const centre = place(area.centre);
    const outline = area.outline.length ? area.outline.map(place) : disc(centre);
    return [area.id, { centre, outline, path: path(outline) }];
  });
  return {
    width,
    height: Math.max(width / 3, (bottom - top + 2 * margin) * scale),
    tilt,
    shapes: Object.fromEntries(shapes),
    beyond: path(view.beyond.map(place)),
  };
}

/** Where a border is drawn, and whether the two outlines really meet there. */
export function border(chart: Chart, one: string, other: string) {
  const [a, b] = [chart.shapes[one], chart.shapes[other]];
  const shared = a.outline.filter((point) => b.outline.some((other) => apart(point, other) < 1));
  const ends = shared.length > 1 ? shared : [a.centre, b.centre];
  const [x, y] = [0, 1].map((axis) => ends.reduce((sum, p) => sum + p[axis], 0) / ends.length);
  const angle = (Math.atan2(b.centre[1] - a.centre[1], b.centre[0] - a.centre[0]) * 180) / Math.PI;
  return { x, y, angle, touching: shared.length > 1, line: `M${a.centre}L${b.centre}` };
}
