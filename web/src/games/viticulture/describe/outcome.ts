/** What the previews say that a move costs or brings, beyond what its name says. */

import type { Translate } from "../../../i18n/messages.svelte";
import type { PlayerTurn } from "../view";

const OUTCOME = /^(earns|pays|scores|loses|residual|grape|grape-lost|makes|trains|last-year)$/;

const eventsOf = (move: string, turn: PlayerTurn) => turn.previews[move]?.events ?? [];

export function outcomeOf(move: string, turn: PlayerTurn, say: Translate): string {
  return eventsOf(move, turn)
    .filter(({ key }) => OUTCOME.test(key))
    .map(({ key, values }) => say(`outcome-${key}`, values))
    .join(say("separator"));
}

/** The lira that some sales bring. */
export function earnings(moves: string[], turn: PlayerTurn): number {
  const earned = moves.map((move) => eventsOf(move, turn).find(({ key }) => key === "earns"));
  return earned.reduce((sum, event) => sum + Number(event?.values.lira ?? 0), 0);
}
