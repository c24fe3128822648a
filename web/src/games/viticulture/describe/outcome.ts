/** What the previews say that a move costs, brings or throws away, beyond what its name says. */

import type { View } from "../../../api/generated/viticulture";
import type { Translate } from "../../../i18n/messages.svelte";
import type { PlayerTurn } from "../view";

const RESULT =
  /^(earns|pays|scores|loses|residual|grape|makes|trains|last-year|sells-grape|gains-token)$/;
/** These are told only where the move leads to them without naming them. */
const FORCED = /^(harvests|builds|spends-grape|spends-wine)$/;
const LEADS_ON = ["place", "planned", "play", "choose"];

const eventsOf = (move: string, turn: PlayerTurn) => turn.previews[move]?.events ?? [];

/** What a move, or a basket of them, costs and brings. */
export function outcomeOf(moves: string[], turn: PlayerTurn, say: Translate): string {
  const [verb, action] = moves[0].split(" ");
  if (moves.length > 1 && verb !== "deliver") {
    return verb === "sell" ? say("outcome-earns", { lira: earnings(moves, turn) }) : "";
  }
  const events = eventsOf(moves[0], turn);
  const told = (wanted: (key: string) => boolean) =>
    events.filter(({ key }) => wanted(key)).map(({ key, values }) => say(`outcome-${key}`, values));
  const results = told((key) => RESULT.test(key) || (FORCED.test(key) && LEADS_ON.includes(verb)));
  if (!results.length && (verb === "place" || verb === "plan")) {
    results.push(say(`does-${action}`));
    if (moves[0].includes(" bonus")) results.push(say("bonus-is", { bonus: action }));
  }
  return [...results, ...told((key) => key === "spends-token")].join(say("separator"));
}

export function warningsOf(move: string, turn: PlayerTurn, say: Translate): string[] {
  const warnings = turn.previews[move]?.warnings ?? [];
  return warnings.map(({ key, values }) => say(`warning-${key}`, values));
}

/** The lira that some sales of grapes bring. */
export function earnings(moves: string[], turn: PlayerTurn): number {
  const sales = moves.map((move) => eventsOf(move, turn).find(({ key }) => key === "sells-grape"));
  return sales.reduce((sum, event) => sum + Number(event?.values.lira ?? 0), 0);
}

/** Why the player has lost a solo game that is over. */
export function soloLoss({ solo, year, players }: View, say: Translate) {
  const [{ points }, target] = [players[0], solo!.automa_points];
  const early = year < solo!.years;
  const key = early ? "solo-caught" : points === target ? "solo-tied" : "solo-lost";
  return { seat: 0, why: say(key, { year, points, target }), rule: early ? "VT-312" : "VT-301" };
}
