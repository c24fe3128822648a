/** Tokens and moves in words. */

import type { View } from "../../../api/generated/viticulture";
import type { Translate } from "../../../i18n/messages.svelte";
import { hasSpaces } from "../gestures/placing";

const COLOURS: Record<string, string> = { r: "red", w: "white", b: "blush", s: "sparkling" };

export const colourOf = (token: string) => COLOURS[token[0]];
export const valueOf = (token: string) => +token.slice(1);

export function grapeName(token: string, say: Translate, key = "grape-of"): string {
  return say(key, { colour: colourOf(token), value: valueOf(token) });
}

export function wineName(token: string, say: Translate, key = "wine-of"): string {
  return say(key, { wine: colourOf(token), value: valueOf(token) });
}

/** Cards to be drawn, with those of one deck counted together. */
export function cardsOf(decks: string[], say: Translate): string {
  const names = [...new Set(decks)].map((deck) => {
    const count = decks.filter((each) => each === deck).length;
    return count > 1 ? say("cards-of", { deck, count }) : say(`deck-${deck}`);
  });
  return names.join(say("separator"));
}

function placement([action, ...rest]: string[], say: Translate): string {
  const worker = rest.includes("grande") ? "grande" : "regular";
  const move = hasSpaces(action)
    ? say("move-place", { action, space: rest[0], worker })
    : say("move-place-anywhere", { action, worker });
  return rest.includes("bonus") ? say("move-with-bonus", { move }) : move;
}

/** A basket of sales, or of cards to discard or hand over. */
export function describeSeveral(moves: string[], say: Translate): string {
  const [verb] = moves[0].split(" ");
  if (verb !== "sell") return say(`move-${verb}-several`, { count: moves.length });
  return say("move-sell", { token: moves.map((move) => grapeName(move.split(" ")[1], say)) });
}

export function describe(move: string, view: View, say: Translate): string {
  const [verb, ...things] = move.split(" ");
  const [thing, other] = things;
  if (things.at(-1) === "done") return say(view.step === "answer" ? "move-decline" : "move-done");
  switch (verb) {
    case "pass":
      return say("move-pass");
    case "place":
    case "plan":
      return placement(things, say);
    case "choose":
      return say(`choice-${thing}-${other}`);
    case "wake":
    case "shift":
      return say("move-wake", { row: +thing, perk: thing });
    case "inherit":
    case "planned":
      return say(`move-${verb}-${thing}`);
    case "invite":
    case "pick":
      return say("move-draw", { deck: things });
    case "lift":
      return say("move-swap", { card: thing, field: +other });
    case "harvest":
      return say("move-harvest", { field: +thing });
    case "sell":
    case "buy":
      return thing === "field"
        ? say(`move-${verb}-field`, { field: +other })
        : say("move-sell", { token: grapeName(thing, say) });
    case "grape":
    case "make":
      return say(`move-${verb}`, { token: things.map((grape) => grapeName(grape, say)) });
    case "spend": {
      const name = thing === "wine" ? wineName : grapeName;
      return say("move-spend", { token: name(other, say, `${thing}-named`) });
    }
    case "age":
    case "deliver":
      return say(`move-${verb}`, { token: wineName(thing, say) });
    case "name":
      return say("move-name", { seat: +thing - 1 });
    case "recall":
      return thing === "grande" ? say("move-recall-grande") : say("move-recall", { action: thing });
    default:
      return say(`move-${verb}`, { card: thing, parent: thing, structure: thing, field: +other });
  }
}
