/** Where the road and its spaces are drawn. */

export interface Point {
  x: number;
  y: number;
}

export interface Spot extends Point {
  space: number;
  /** 1 where the road runs to the right on its way to Edo, and -1 where it runs to the left. */
  runs: number;
}

export interface RoadLayout {
  width: number;
  height: number;
  radius: number;
  spots: Spot[];
  path: string;
  /** Marks on the road that point towards Edo. */
  pointers: (Point & { angle: number })[];
  /** The strips of scenery, each with the part of its picture that shows. */
  strips: { leg: number; y: number; height: number; crop: string }[];
}

const ripple = (space: number) => 5 * Math.sin(space * 1.1);

function spread(from: number, to: number, count: number, index: number): number {
  return from + ((to - from) * index) / (count - 1);
}

/** A smooth line through the points, with a pointer halfway along each piece of it. */
function curve(points: Point[]): Pick<RoadLayout, "path" | "pointers"> {
  const at = (index: number) => points[Math.max(0, Math.min(points.length - 1, index))];
  const pull = (from: Point, a: Point, b: Point) => ({
    x: from.x + (b.x - a.x) / 6,
    y: from.y + (b.y - a.y) / 6,
  });
  const pieces = points.slice(1).map((to, index) => {
    const from = at(index);
    return [from, pull(from, at(index - 1), to), pull(to, at(index + 2), from), to];
  });
  const pair = ({ x, y }: Point) => `${x} ${y}`;
  return {
    path: `M${pair(points[0])}C${pieces.flatMap((piece) => piece.slice(1).map(pair)).join(" ")}`,
    pointers: pieces.map(([a, b, c, d]) => ({
      x: (a.x + 3 * b.x + 3 * c.x + d.x) / 8,
      y: (a.y + 3 * b.y + 3 * c.y + d.y) / 8,
      angle: (Math.atan2(d.y + c.y - b.y - a.y, d.x + c.x - b.x - a.x) * 180) / Math.PI,
    })),
  };
}

/** The whole road, a leg to a row, with the middle inns on the bends. */
export function wholeRoad(inns: number[]): RoadLayout {
  const ROW = 150;
  const GROUND = 112;
  const legs = inns.length - 1;
  const spots: Spot[] = [{ space: 0, x: 54, y: GROUND - 4, runs: 1 }];
  for (let leg = 0; leg < legs; leg++) {
    const runs = leg % 2 ? -1 : 1;
    const count = inns[leg + 1] - inns[leg] - 1;
    const y = leg * ROW + GROUND;
    for (let index = 0; index < count; index++) {
      const space = inns[leg] + 1 + index;
      spots.push({
        space,
        runs,
        x: 500 + runs * spread(-366, 366, count, index),
        y: y + ripple(space),
      });
    }
    const innY = leg === legs - 1 ? y - 4 : y + ROW / 2;
    spots.push({ space: inns[leg + 1], runs, x: 500 + runs * 446, y: innY });
  }
  const strips = inns
    .slice(1)
    .map((_, leg) => ({ leg, y: leg * ROW, height: ROW, crop: `0 0 1000 ${ROW}` }));
  return { width: 1000, height: legs * ROW + 8, radius: 23, spots, strips, ...curve(spots) };
}

/**
 * One leg folded into three rows for a phone, or two for one held sideways. All the pawns are
 * always on one leg.
 */
export function oneLeg(inns: number[], leg: number, sideways = false): RoadLayout {
  const ROW = 122;
  const spaces = inns[leg + 1] - inns[leg] + 1;
  const counts = sideways ? [spaces - 7, 7] : [5, spaces - 10, 5];
  const width = sideways ? 560 : 390;
  const [middle, reach] = [width / 2, width / 2 - 53];
  const spots: Spot[] = [];
  const line: Point[] = [];
  counts.forEach((count, row) => {
    const runs = row % 2 ? -1 : 1;
    const y = row * ROW + 88;
    for (let index = 0; index < count; index++) {
      const space = inns[leg] + spots.length;
      const spot = {
        space,
        runs,
        x: middle + runs * spread(-reach, reach, count, index),
        y: y + ripple(space) / 2,
      };
      spots.push(spot);
      line.push(spot);
    }
    if (row < counts.length - 1) line.push({ x: middle + runs * (middle - 15), y: y + ROW / 2 });
  });
  const strips = counts.map((_, row) => {
    const last = counts.length - 1;
    const part = leg % 2 ? last - row : row; // On the whole road, every other leg runs leftwards.
    const crop = `${(part * (970 - width)) / last} 4 ${width + 30} 127`;
    return { leg, y: row * ROW, height: ROW, crop };
  });
  return { width, height: counts.length * ROW + 10, radius: 24, spots, strips, ...curve(line) };
}

/** The point that is some way, not always a whole number of spaces, along a route. */
export function along(layout: RoadLayout, space: number): Point {
  const last = layout.spots.length - 1;
  const offset = Math.max(0, Math.min(last, space - layout.spots[0].space));
  const from = layout.spots[Math.floor(offset)];
  const to = layout.spots[Math.ceil(offset)];
  const part = offset % 1;
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

/** How far to the side of a space one of its slots is. Later slots are further back. */
export function slotOffset(slot: number, slots: number, facing: number): number {
  return facing * ((slots - 1) / 2 - slot) * (slots > 3 ? 19 : 24);
}

export const BADGE_RADIUS = 11;

/** Where the picture of a second action lies, on an emblem whose radius is `size`. */
export function badgeOf({ x, y }: Point, size: number): Point {
  return { x: x + size * 0.72, y: y + size * 0.42 };
}
