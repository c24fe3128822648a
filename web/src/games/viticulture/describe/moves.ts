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

function naming(numbers: string[], view: View, say: Translate): string {
  const values = { seat: numbers.map((number) => +number - 1), count: numbers.length };
  if (view.in_play.at(-1)?.id !== "wedding_party") return say("move-name", values);
  return say(numbers.length > 1 ? "move-name-guests" : "move-name-guest", values);
}

/** The moves of a basket. */
export function describeSeveral(moves: string[], view: View, say: Translate): string {
  const [verb] = moves[0].split(" ");
  const things = moves.map((move) => move.split(" ")[1]);
  switch (verb) {
    case "sell":
      return say("move-sell", { token: things.map((grape) => grapeName(grape, say)) });
    case "deliver":
      return say("move-deliver", { token: things.map((wine) => wineName(wine, say)) });
    case "name":
      return naming(things, view, say);
    case "recall":
      return moves.map((move) => describe(move, view, say)).join(say("separator"));
    default:
      return say(`move-${verb}-several`, { count: moves.length });
  }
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
      return naming(things, view, say);
    case "recall":
      if (thing === "grande") return say("move-recall-grande");
      return other && view.open_spaces > 1
        ? say("move-recall-space", { action: thing, space: other })
        : say("move-recall", { action: thing });
    default:
      return say(`move-${verb}`, { card: thing, parent: thing, structure: thing, field: +other });
  }
}
