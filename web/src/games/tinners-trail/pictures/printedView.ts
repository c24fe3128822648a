/** Draws a data file with the table's own components. */

import type { Area, Facts, View } from "../../../api/generated/tinners-trail";
import { KINDS, ROUND_NUMBERS } from "../view";

const views = new WeakMap<Facts, View>();

/**
 * The board as it is printed, before any piece is on it. `played` is any view, and gives what no
 * data file changes. The result is kept, because the map is projected once for each view.
 */
export function printedView(facts: Facts, played: View): View {
  if (!views.has(facts)) views.set(facts, build(facts, played));
  return views.get(facts)!;
}

/** The facts and figures of the board that a table is played on. */
export function boardOf(view: View, builtIn: Facts) {
  const areas = view.areas.map(({ id, names, coastal, printed, neighbours, centre, outline }) => {
    const [tin, copper] = printed;
    return [
      id,
      { name: names.en, name_ja: names.ja, coastal, tin, copper, neighbours, centre, outline },
    ] as const;
  });
  const bands = view.prices.map(
    ({ ore, prices, tops }) =>
      [ore, prices.map((price, band) => ({ price, to: tops[band] }))] as const,
  );
  const file: Facts["file"] = {
    areas: Object.fromEntries(areas),
    dice: Object.fromEntries(KINDS.map((kind, die) => [kind, view.dice[die]])),
    prices: Object.fromEntries(bands),
    pumps: { stacks: ROUND_NUMBERS.map((round) => view.figures[`stack-${round}`]) },
    investments: { rows: view.investments.map(({ cost, points }) => ({ cost, points })) },
  };
  return { facts: { ...builtIn, file, moved: {}, beyond: view.beyond }, figures: view.figures };
}

function build({ file, moved, beyond }: Facts, played: View): View {
  const places = new Map(Object.entries(moved));
  const areas = Object.entries(file.areas).map(([id, entry]): Area => {
    const { centre, outline = [] } = places.get(id) ?? entry;
    return {
      id,
      names: { en: entry.name, ja: entry.name_ja },
      centre,
      outline,
      coastal: entry.coastal,
      neighbours: entry.neighbours,
      printed: [entry.tin, entry.copper],
      cubes: [entry.tin, entry.copper, 0],
      empty: entry.tin + entry.copper === 0,
      changes: [0, 0, 0],
      capacity: 0,
      mine: null,
      pieces: [],
    };
  });
  return {
    ...played,
    round: 0,
    areas,
    beyond,
    adits: [],
    area: null,
    players: [],
    dice: Object.values(file.dice),
    prices: Object.entries(file.prices).map(([ore, bands]) => ({
      ore,
      prices: bands.map(({ price }) => price),
      tops: bands.flatMap(({ to }) => to ?? []),
      roll: null,
    })),
    investments: file.investments.rows.map((row) => ({ ...row, cubes: row.points.map(() => []) })),
  };
}
