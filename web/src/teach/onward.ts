/** Lays a table at a position in a record, with bots in the other seats, and goes to it. */

import { api } from "../shell/api";
import { layTable } from "../shell/keys";
import { knownTable, recall } from "../shell/storage";
import type { Position, Seating } from "../shell/types";

interface From {
  record: string;
  seat: number;
  /** How many of the record's moves to keep. By default, all. */
  at?: number;
  /** A first move to make there. */
  move?: string;
}

export async function playOn(seating: Seating, level: string, { record, seat, at, move }: From) {
  const id = await layTable({
    game: seating.game,
    seats: seating.seats.map((_, each) => (each === seat ? "human" : `bot:${level}`)),
    names: seating.seats.map((_, each) => (each === seat && recall<string>("name")) || ""),
    record,
    at,
  });
  const { tokens } = knownTable(id);
  if (move) {
    const { version } = await api<Position>(`tables/${id}`, tokens[seat]);
    await api(`tables/${id}/moves`, tokens[seat], { id: "first", version, move });
  }
  location.hash = `/table/${id}`;
}
