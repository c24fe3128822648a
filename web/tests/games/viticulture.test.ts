import { describe, expect, test } from "vitest";
import type { Preview, View } from "../../src/api/generated/viticulture";
import { Basket } from "../../src/games/viticulture/gestures/basket.svelte";
import { tapSpace } from "../../src/games/viticulture/gestures/placing";
import { cheapestWines, moveForGrapes } from "../../src/games/viticulture/gestures/winemaking";
import { legal, ScriptedTable, withEffects, type Decision } from "../support/table.svelte";

describe("placing a worker", () => {
  const MIDDLE = "place tour middle";
  const VARIANTS = ["", " bonus", " grande", " bonus grande"].map((end) => MIDDLE + end);

  function tap(moves: string[], { idle = 1, solo = null as object | null } = {}) {
    const table = new ScriptedTable<View, Preview>({ view: { solo }, moves: legal(...moves) });
    tapSpace(MIDDLE, table.frame.view, table.turn!, idle);
    return table;
  }

  test("VT-35: the middle space is taken by a regular worker, with its bonus", () => {
    expect(tap(VARIANTS).turn!.selected).toBe("place tour middle bonus");
  });

  test("VT-37: with no regular worker left, the grande goes, and has the bonus too", () => {
    expect(tap(VARIANTS.slice(2), { idle: 0 }).turn!.selected).toBe(
      "place tour middle bonus grande",
    );
  });

  test("VT-307: in the solo game a bonus costs a token, so it is not assumed", () => {
    expect(tap(VARIANTS, { solo: {} }).turn!.selected).toBe("place tour middle");
  });

  test("VT-35: a second tap keeps the player's choice to decline the bonus", () => {
    const table = tap(VARIANTS);
    table.turn!.select(MIDDLE);
    tapSpace(MIDDLE, table.frame.view, table.turn!, 1);
    expect(table.made).toEqual([MIDDLE]);
  });

  test("VT-33: an occupied space is refused for a worker that the player has", () => {
    expect(tap(["pass"]).refused).toEqual(["place tour middle"]);
    expect(tap(["pass"], { idle: 0 }).refused).toEqual(["place tour middle grande"]);
  });
});

describe("the basket", () => {
  function start(...decisions: Decision<View, Preview>[]) {
    const table = new ScriptedTable(...decisions);
    const now = () => ({
      frame: table.frame,
      turn: table.turn,
      player: table.frame.view.players[0],
    });
    return { table, basket: withEffects(() => new Basket(now)) };
  }

  const selling = (...grapes: string[]) => ({
    view: { step: "sell" as const, decision: {}, players: [{ grapes }] },
    moves: legal(...grapes.map((grape) => `sell ${grape}`), "sell done"),
  });

  const discarding = (left: number, ...ids: string[]) => ({
    view: {
      step: "discard" as const,
      decision: { left },
      players: [{ hand: ids.map((id) => ({ id })) }],
    },
    moves: legal(...ids.map((id) => `discard ${id}`)),
  });

  test("VT-46: several grapes are sold with one confirmation, and the rest are kept", () => {
    const { table, basket } = start(selling("r1", "r4", "w7"), selling("r1", "r4"), selling("r4"));
    for (const index of [2, 1, 0, 1]) basket.toggle(index);
    expect(table.played()).toEqual([]);
    basket.confirm();
    expect(table.played()).toEqual(["sell w7", "sell r1", "sell done"]);
  });

  test("VT-75: a discard that is selected in the list of moves can be confirmed alone", () => {
    const { table, basket } = start(
      discarding(2, "pinot", "syrah", "merlot"),
      discarding(1, "pinot", "merlot"),
    );
    table.turn!.select("discard syrah");
    basket.confirm();
    expect(table.played()).toEqual(["discard syrah"]);
  });

  test("VT-75: cards are discarded in the order tapped, and one too many replaces the first", () => {
    const { table, basket } = start(
      discarding(2, "pinot", "syrah", "merlot"),
      discarding(1, "pinot", "syrah"),
    );
    for (const index of [0, 2, 1]) basket.toggle(index);
    basket.confirm();
    expect(table.played()).toEqual(["discard merlot", "discard syrah"]);
  });

  const delivering = (wines: string[], deliveries: string[][]) => ({
    view: { step: "deliver", decision: { deliveries }, players: [{ wines }] },
    moves: legal(...deliveries.map(([first]) => `deliver ${first}`)),
  });
  const WINES = ["r2", "r4", "r5", "r6"];
  const RED_4_AND_3 = [
    ["r5", "r4"],
    ["r6", "r4"],
    ["r6", "r5"],
  ];

  test("VT-59: for red 4 + red 3, red 4 may come first, and a wrong wine leaves it picked", () => {
    const { table, basket } = start(delivering(WINES, RED_4_AND_3), delivering(WINES, [["r4"]]));
    basket.toggle(1);
    expect([table.refused, basket.missing]).toEqual([[], 1]);
    basket.toggle(0);
    expect([table.refused, basket.picks]).toEqual([["deliver r2"], [1]]);
    basket.toggle(3);
    basket.confirm();
    expect(table.played()).toEqual(["deliver r6", "deliver r4"]);
  });

  test("VT-211: the Queen is handed both cards or none", () => {
    const giving = (left: number, ...ids: string[]) => ({
      view: { ...discarding(left, ...ids).view, step: "give" },
      moves: legal(...ids.map((id) => `give ${id}`)),
    });
    const { table, basket } = start(giving(2, "pinot", "syrah", "r5"), giving(1, "pinot", "syrah"));
    basket.toggle(2);
    basket.confirm();
    expect(table.played()).toEqual([]);
    basket.toggle(0);
    basket.confirm();
    expect(table.played()).toEqual(["give r5", "give pinot"]);
  });

  test("VT-138: one guest of a possible two is named, and the naming ends", () => {
    const naming = (left: number, ...moves: string[]) => ({
      view: { step: "name", decision: { left }, players: [{}] },
      moves: legal(...moves),
    });
    const { table, basket } = start(
      naming(2, "name 2", "name 3"),
      naming(1, "name 2", "name done"),
    );
    basket.fillIfForced();
    basket.toggle(1);
    basket.confirm();
    expect(table.played()).toEqual(["name 3", "name done"]);
  });

  test("it starts full only when every card must go", () => {
    const forced = start(discarding(2, "pinot", "pinot")).basket;
    const free = start(discarding(2, "pinot", "syrah", "merlot")).basket;
    forced.fillIfForced();
    free.fillIfForced();
    expect([forced.moves, free.moves]).toEqual([["discard pinot", "discard pinot"], []]);
  });

  test("a move that a hint selects replaces what was in it", () => {
    const { table, basket } = start(selling("r1", "r4", "w7"));
    basket.toggle(0);
    basket.toggle(1);
    table.turn!.select("sell w7");
    expect(basket.moves).toEqual(["sell w7"]);
  });
});

describe("making wine", () => {
  test.each([
    [["r3"], "make r3"],
    [["r2", "w3"], "make r2 w3"],
    [["r2", "r3", "w4"], "make r2 r3 w4"],
    [["r2", "r3"], null],
    [["r1", "r2", "w3", "w4"], null],
  ])("VT-57: the grapes %j are the move %s", (grapes, move) => {
    expect(moveForGrapes(grapes)).toBe(move);
  });

  test("VT-58: where a small cellar holds a wine to 3, the least grape that gives 3 is used", () => {
    const red = (value: number) => ({ events: [{ key: "makes", values: { wine: "red", value } }] });
    const moves = { "make r5": red(3), "make r3": red(3), "make r4": red(3), "make r1": red(1) };
    const wines = cheapestWines(new ScriptedTable<View, Preview>({ moves }).turn!);
    expect(Object.fromEntries(wines)).toEqual({ r3: "make r3", r1: "make r1" });
  });
});
