/** Chooses among a form's layouts, and makes the request for the one that is chosen. */

import type { Options, SheetField, SheetLayout, SheetRequest } from "../../api/generated/payloads";

/** The layout nearest to a player count, and among those the one with most of the options. */
export function nearestLayout(layouts: SheetLayout[], players: number, options: Options) {
  const away = (layout: SheetLayout) => Math.abs(layout.players - players);
  const unlike = (layout: SheetLayout) =>
    Object.entries(layout.options).filter(([name, value]) => value !== options[name]).length;
  return layouts.toSorted((a, b) => away(a) - away(b) || unlike(a) - unlike(b))[0];
}

export function distinct<Value>(values: Value[]): Value[] {
  return [...new Set(values)];
}

/** The seats that have an entry in a field. */
export function seatsOf(field: SheetField, players: number): number[] {
  return [...Array(field.per_player ? players : 1).keys()];
}

export function requestFor(
  { players, options, fields }: SheetLayout,
  entry: (field: string, seat: number) => string,
): SheetRequest {
  const entries = fields.map((field) => [
    field.id,
    seatsOf(field, players).map((seat) => entry(field.id, seat)),
  ]);
  return { players, options, entries: Object.fromEntries(entries) };
}
