import { expect, test } from "vitest";
import type { CrossroadsPlayer, View } from "../../src/api/generated/tokaido";
import { newActionAt } from "../../src/games/tokaido/crossroads/actions";
import { crossroadsCards } from "../../src/games/tokaido/crossroads/cards";
import { holdingsOf } from "../../src/games/tokaido/crossroads/holdings";
import { newCards, picturesOf } from "../../src/games/tokaido/describe/events";
import { art } from "../../src/games/tokaido/pieces/art";

const say = (key: string) => key;

/** A pawn at a hot spring, with no bathhouse left. */
function atSpring(step: string, changes = {}): View {
  const crossroads = {
    actions_at: { hot_spring: ["spring", "bathhouse"], farm: ["farm", "gamble"], inn: [] },
    stacks: { bathhouse: 0 },
    actions_taken: [],
    looking_at: [],
    ...changes,
  };
  const road = [{ stop: "hot_spring" }];
  return { step, pawn: 0, pawns: [{ space: 0 }], road, crossroads } as unknown as View;
}

const movesOf = (view: View, previews = {}) =>
  crossroadsCards(view, previews, say).map(({ move }) => move);

test("TX-10, TX-13: only a second action can be declined", () => {
  expect(movesOf(atSpring("choose"))).toEqual(["choose spring", "choose bathhouse"]);
  expect(movesOf(atSpring("choose", { actions_taken: ["spring"] })).at(-1)).toBe("choose nothing");
});

test("TX-11: a space shows its new action until the stack is empty", () => {
  const shown = ["farm", "hot_spring", "inn"].map((stop) => newActionAt(atSpring("go"), stop));
  expect(shown).toEqual(["gamble", undefined, undefined]);
});

test("TX-30, TX-34: no card is laid out that the seat has not been shown", () => {
  expect(movesOf(atSpring("amulet"))).toEqual([]);
  expect(movesOf(atSpring("amulet", { looking_at: ["health"] }))[0]).toBe("take health");
  expect(movesOf(atSpring("vitality"))).toEqual(["use nothing"]);
  expect(movesOf(atSpring("vitality"), { "use vitality": {} })[0]).toBe("use vitality");
});

test("TX-31, TX-42: a rival's secret cards are face down, and an offering is left to its set", () => {
  const player: CrossroadsPlayer = {
    cherry_trees: 1,
    bathhouses: 0,
    legends: [
      { id: "ema", sort: "offering", price: 2, points: 1 },
      { id: "masamune", sort: "sword", price: 3, points: 8 },
    ],
    amulets: ["devotion", null],
    calligraphy: [null],
  };
  const held = holdingsOf(player, say);
  expect(held.map(({ name }) => name)).toEqual([
    "action-cherry",
    "legend-masamune",
    "amulet-devotion",
    "hidden-amulet",
    "hidden-calligraphy",
  ]);
  expect(held.filter(({ picture }) => !art(picture))).toEqual([]);
});

test("TX-23, TX-40: a roll of 0 has its picture, and an object is a new card", () => {
  expect(picturesOf({ key: "rolled", rule: "", values: { face: 0 } })).toEqual(["die/0"]);
  const bought = { key: "took-legend", rule: "", values: { seat: 1, legend: "ema" } };
  expect(newCards([bought], 1)).toEqual({ counts: { village: 1 }, souvenirs: ["ema"] });
});
