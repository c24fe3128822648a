/** Creates a table at a position in a record, with bots in the other seats, and goes to it. */

import { backend } from "../api";
import type { Seating } from "../api/generated/payloads";
import { knownTable } from "../storage/knownTables";
import { readStored } from "../storage/local";
import { createTable } from "../table/tokens";

interface From {
  record: string;
  seat: number;
  /** How many of the record's moves to keep. By default, all. */
  at?: number;
  /** A first move to make there. */
  move?: string;
}

export async function playFromPosition(
  seating: Seating,
  level: string,
  { record, seat, at, move }: From,
) {
  const id = await createTable({
    game: seating.game,
    seats: seating.seats.map((_, each) => (each === seat ? "human" : `bot:${level}`)),
    names: seating.seats.map((_, each) => (each === seat && readStored<string>("name")) || ""),
    record,
    at,
  });
  const { tokens } = knownTable(id);
  if (move) {
    const { version } = await backend.table(id, tokens[seat]);
    await backend.move(id, tokens[seat], { id: "first", version, move });
  }
  location.hash = `/table/${id}`;
}
