import { expect, test } from "vitest";
import type { Preview, View } from "../../src/api/generated/tinners-trail";
import { Draft } from "../../src/games/tinners-trail/gestures/draft.svelte";
import { legal, ScriptedTable, type Decision } from "../support/table.svelte";

/** The cubes are tin, copper and water. Only Fowey has a mine, which is ours. */
const AREAS = [
  { id: "bodmin", mine: null, cubes: [1, 1, 2] },
  { id: "fowey", mine: 0, cubes: [2, 2, 1] },
  { id: "truro", mine: null, cubes: [1, 0, 0] },
];

/** With a capacity of 2 (TT-38), tin at £5, copper at £8, and £1 a cube for the water (TT-40). */
const DIGS = {
  "dig fowey 1 0": { worth: 5, money: -1 },
  "dig fowey 0 1": { worth: 8, money: -1 },
  "dig fowey 2 0": { worth: 10, money: -2 },
  "dig fowey 0 2": { worth: 16, money: -2 },
  "dig fowey 1 1": { worth: 13, money: -2 },
};

function start(moves: Decision<View, Preview>["moves"]) {
  const view = { step: "act", areas: AREAS, track: [0], stacks: [1, 3], high_bid: 0, pumps: 0 };
  const table = new ScriptedTable<View, Preview>({ view: view as unknown as View, moves });
  return { table, draft: new Draft(table.frame.view, () => table.turn!) };
}

test("TT-29, TT-31: a tap on an area with no mine opens an auction at £1, and a second confirms", () => {
  const { draft } = start(legal("auction bodmin", "auction truro"));
  expect(draft.tap("bodmin")).toBe(false);
  expect(draft.moves).toEqual(["auction bodmin", "bid 1"]);
  expect(draft.tap("truro")).toBe(false);
  expect(draft.tap("truro")).toBe(true);
});

test("TT-37: a tap on one's own mine offers its most profitable dig", () => {
  const { table, draft } = start(DIGS);
  draft.tap("fowey");
  expect(table.turn!.selected).toBe("dig fowey 0 2");
});

test("TT-39: at capacity, one more tin is one less copper", () => {
  const { table, draft } = start(DIGS);
  draft.tap("fowey");
  draft.adjust(0, 1);
  expect(table.turn!.selected).toBe("dig fowey 1 1");
});

test("TT-39: more copper than there is brings a refusal, and the dig stays as it was", () => {
  const { table, draft } = start(DIGS);
  draft.tap("fowey");
  draft.adjust(1, 1);
  expect([table.refused, draft.moves]).toEqual([["dig fowey 0 3"], ["dig fowey 0 2"]]);
});

test("TT-49: an adit takes two neighbours, tapped in either order", () => {
  const { draft } = start(legal("adit bodmin fowey", "adit bodmin truro"));
  draft.choose("adit");
  draft.tap("fowey");
  expect(draft.moves).toEqual([]);
  expect([draft.canTap("bodmin"), draft.canTap("truro")]).toEqual([true, false]);
  draft.tap("bodmin");
  expect(draft.moves).toEqual(["adit bodmin fowey"]);
});

test("TT-51: the pumps of a stack are shared among areas, and each removes one water", () => {
  const { draft } = start(legal("pumps 1", "pumps 3"));
  draft.choose("pumps");
  expect(draft.canTap("truro")).toBe(false);
  expect(["bodmin", "bodmin", "fowey"].map((id) => draft.tap(id))).toEqual([false, false, false]);
  expect(draft.moves).toEqual(["pumps 3", "pump bodmin", "pump bodmin", "pump fowey"]);
  expect([draft.outcome.bodmin.cubes, draft.outcome.fowey.cubes]).toEqual([
    [1, 1, 0],
    [2, 2, 0],
  ]);
  expect(draft.tap("fowey")).toBe(true);
});

test("TT-53: pasties need no area, so a second tap on the button sells them", () => {
  const { table, draft } = start(legal("pasties", "pass"));
  draft.choose("pasties");
  expect(table.made).toEqual([]);
  draft.choose("pasties");
  expect(table.made).toEqual(["pasties"]);
});

test("TT-46: an action that is not open asks for the reason, and is not chosen", () => {
  const { table, draft } = start(legal("pass"));
  draft.choose("miner");
  expect([draft.action, table.refused]).toEqual([null, ["miner bodmin"]]);
});

test("a hint's move is taken up as if it had been tapped", () => {
  const { draft } = start(DIGS);
  draft.follow("dig fowey 1 1");
  expect([draft.action, draft.areas, draft.load]).toEqual(["dig", ["fowey"], [1, 1]]);
});

test("TT-84: a dry area says so, and keeps the pumps that are placed", () => {
  const { draft } = start(legal("pumps 3"));
  draft.choose("pumps");
  for (const id of ["fowey", "bodmin", "truro"]) draft.tap(id);
  expect([draft.areas, draft.noWater]).toEqual([["fowey", "bodmin"], "no-water"]);
  draft.tap("fowey");
  expect([draft.areas, draft.noWater]).toEqual([["fowey", "bodmin"], "no-more-water"]);
  draft.unpump();
  expect([draft.moves, draft.noWater]).toEqual([["pumps 3", "pump fowey"], null]);
});

test("TT-51: with every pump placed, a tap elsewhere moves only the last", () => {
  const { draft } = start(legal("pumps 2", "pumps 3"));
  draft.choose("pumps");
  draft.stack = 2;
  for (const id of ["bodmin", "bodmin", "fowey"]) draft.tap(id);
  expect(draft.areas).toEqual(["bodmin", "fowey"]);
});

test("TT-49: an area that is no neighbour is refused, and the adit's first end is kept", () => {
  const { table, draft } = start(legal("adit bodmin fowey", "adit bodmin truro"));
  draft.choose("adit");
  for (const id of ["fowey", "truro", "bodmin"]) draft.tap(id);
  expect([table.refused, draft.moves]).toEqual([["adit fowey truro"], ["adit bodmin fowey"]]);
});

test("TT-47: an inland area and a closed action are refused, and the port stays selected", () => {
  const { table, draft } = start(legal("port fowey"));
  draft.choose("port");
  draft.tap("fowey");
  draft.tap("bodmin");
  draft.choose("train");
  expect(table.refused).toEqual(["port bodmin", "train bodmin"]);
  expect([draft.moves, table.turn!.selected]).toEqual([["port fowey"], "port fowey"]);
  expect([draft.tap("fowey"), draft.tap("fowey")]).toEqual([false, true]);
});

test("TT-3: a mine that cannot be dug is inspected with no refusal, even after another pick", () => {
  const { table, draft } = start(legal("auction bodmin"));
  draft.tap("bodmin");
  draft.tap("fowey");
  expect([draft.inspected, table.refused, draft.areas]).toEqual(["fowey", [], ["bodmin"]]);
});

test("TT-43: the area may be tapped before its action", () => {
  const { draft } = start(legal("auction bodmin", "miner bodmin"));
  draft.tap("bodmin");
  draft.choose("miner");
  expect(draft.moves).toEqual(["miner bodmin"]);
});
