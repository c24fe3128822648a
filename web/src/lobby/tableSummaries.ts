/** What the home page needs to know of a table whose tokens this browser holds. */

import { backend } from "../api";
import { asApiError } from "../api/errors";
import type { TableSummary } from "../api/generated/payloads";
import { knownTable, markKnownTable, type KnownTable } from "../storage/knownTables";
import { copyTokens } from "../table/tokens";
import { isWaitingFor } from "../ui/turnAlert.svelte";

export interface ListedTable {
  position: TableSummary;
  /** Whether it is waiting for a seat that this browser can still play. */
  due: boolean;
  /** Whether every token held here has been made void. */
  lost: boolean;
}

export async function listedTable({ id, tokens }: KnownTable): Promise<ListedTable> {
  // With no server, no token is ever made void, and checking one would wait for Python.
  const checked = backend.hosted ? tokens.flatMap((token) => token ?? []) : [];
  const replies = await Promise.all(
    checked.map((token) =>
      backend.summary(id, token).catch((error) => {
        if (asApiError(error).status !== 401) throw error;
      }),
    ),
  );
  const valid = replies.flatMap((reply) => reply ?? []);
  const position = valid[0] ?? (await backend.summary(id));
  const held = (seat: number) =>
    backend.hosted ? valid.some((reply) => reply.seat === seat) : !!tokens[seat];
  const lost = checked.length > 0 && !valid.length;
  if (position.rematch && !lost && !knownTable(id).rematchListed) {
    copyTokens(id, position.rematch);
    markKnownTable(id, { rematchListed: true });
  }
  return { position, due: isWaitingFor(position, held), lost };
}
