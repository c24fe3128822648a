import { expect, test } from "vitest";
import ja from "../../../src/insuto/games/tokaido/text/ja.ftl?raw";
import en from "../../../src/insuto/games/tokaido/text/en.ftl?raw";
import type { View } from "../../src/api/generated/tokaido";
import { newCards, visitsOf } from "../../src/games/tokaido/describe/events";
import { isCardChosen, spaceAvailability, tapCard } from "../../src/games/tokaido/gestures/taps";
import { Messages } from "../../src/i18n/messages.svelte";
import { legal, ScriptedTable } from "../support/table.svelte";

const WARES = ["koma", "geta", "manju"].map((id) => ({ move: `buy ${id}`, kind: "any" }));

/** A village where the player can pay for any two of the souvenirs, and not for all three. */
function village() {
  const purchases = ["nothing", "geta", "koma", "manju", "geta koma", "geta manju", "koma manju"];
  const table = new ScriptedTable({ moves: legal(...purchases.map((each) => `buy ${each}`)) });
  return { table, tap: (index: number) => tapCard(WARES, index, table.turn!, 0) };
}

test("TK-23: a full space is barred, and the spaces beyond it are open", () => {
  const table = new ScriptedTable<View>({ view: { step: "go" }, moves: legal("go 1", "go 3") });
  table.turn!.pick("go 3");
  const shown = [1, 2, 3].map((space) => spaceAvailability(table.frame.view, table.turn, space));
  expect(shown).toEqual(["open", "barred", "selected"]);
  expect(spaceAvailability(table.frame.view, null, 1)).toBe("plain");
});

test("TK-33: several souvenirs make one purchase, whatever the order of the taps", () => {
  const { table, tap } = village();
  tap(0);
  tap(1);
  expect(table.turn!.selected).toBe("buy geta koma");
  expect([0, 1, 2].map((index) => isCardChosen(WARES, index, table.turn, 1))).toEqual([
    true,
    true,
    false,
  ]);
});

test("TK-33: a second tap puts a souvenir back, and buys nothing", () => {
  const { table, tap } = village();
  tap(0);
  tap(0);
  expect([table.turn!.selected, table.made]).toEqual([null, []]);
});

test("TK-33: one souvenir too many is refused, and the others stay chosen", () => {
  const { table, tap } = village();
  [0, 1, 2].forEach(tap);
  expect([table.turn!.selected, table.refused]).toEqual(["buy geta koma", ["buy geta koma manju"]]);
});

test("TK-42: of two copies of a dish, only a second tap on the same card eats it", () => {
  const menu = [{ move: "eat soba" }, { move: "eat soba" }];
  const table = new ScriptedTable({ moves: legal("eat soba", "eat nothing") });
  tapCard(menu, 0, table.turn!, 0);
  tapCard(menu, 1, table.turn!, 0);
  expect(table.made).toEqual([]);
  tapCard(menu, 1, table.turn!, 1);
  expect(table.made).toEqual(["eat soba"]);
});

const LOG = (
  [
    ["queued", { seat: 0 }],
    ["walked", { seat: 0, space: 3 }],
    ["met", { seat: 0, encounter: "artisan" }],
    ["gift", { seat: 0, souvenir: ["koma"] }],
    ["led", { seat: 0, space: 9 }],
    ["walked", { seat: 1, space: 4 }],
    ["viewed", { seat: 1, panorama: "paddy" }],
    ["ended", {}],
    ["ranked", { seat: 1 }],
  ] as const
).map(([key, values]) => ({ key, rule: "", values }));

test("an event happened where its pawn last walked to, and setting out and scoring nowhere", () => {
  expect(visitsOf(LOG.slice(3, 5), LOG)).toEqual([
    { space: 3, seat: 0 },
    { space: 9, seat: null },
  ]);
  expect([visitsOf([LOG[0]], LOG), visitsOf([LOG[8]], LOG), visitsOf([], LOG)]).toEqual([
    [],
    [],
    [],
  ]);
});

test("TK-37c: an artisan brings its player two new cards, and the others none", () => {
  expect(newCards(LOG, 0)).toEqual({ counts: { encounter: 1, village: 1 }, souvenirs: ["koma"] });
  expect(newCards(LOG, 1)).toEqual({ counts: { paddy: 1, village: 0 }, souvenirs: [] });
});

test.each(["en", "ja"] as const)(
  "the line under a dish does not repeat its name, in %s",
  (language) => {
    const messages = new Messages({ en, ja });
    const say = messages.translator([], language);
    const dishes = messages.keys.filter(
      (key) => key.startsWith("meal-") && messages.has(key.replace("meal", "gloss")),
    );
    expect(dishes).toHaveLength(14);
    for (const dish of dishes) expect(say(dish.replace("meal", "gloss"))).not.toContain(say(dish));
  },
);
