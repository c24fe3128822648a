import { expect, test } from "vitest";
import { Gesture } from "../../src/board-kit/gesture.svelte";
import { legal, ScriptedTable, withEffects } from "../support/table.svelte";

function start(...decisions: string[][]) {
  const table = new ScriptedTable(...decisions.map((moves) => ({ moves: legal(...moves) })));
  return { table, gesture: withEffects(() => new Gesture(() => table)) };
}

test("each move is made when its decision comes, and the next decision is the player's", () => {
  const { table, gesture } = start(["site"], ["tile a", "tile b"], ["site", "done"]);
  gesture.make(["site", "tile b"]);
  expect(gesture.busy).toBe(true);
  expect(table.played()).toEqual(["site", "tile b"]);
  expect(gesture.busy).toBe(false);
});

test("a forced move that the table made by itself is skipped", () => {
  const { table, gesture } = start(["site 1"], ["site 2", "done"]);
  gesture.make(["site 1", "only tile", "site 2"]);
  expect(table.played()).toEqual(["site 1", "site 2"]);
});

test("a move that is listed twice is made twice and no more", () => {
  const { table, gesture } = start(["pump"], ["pump"], ["pump"]);
  gesture.make(["pump", "pump"]);
  expect(table.played()).toEqual(["pump", "pump"]);
});

test("a refusal ends the gesture", () => {
  const { table, gesture } = start(["done"]);
  gesture.make(["site", "done"]);
  expect([table.played(), table.refused, gesture.busy]).toEqual([[], ["site"], false]);
});

test("an earlier refusal does not end a new gesture", () => {
  const { table, gesture } = start(["site"], ["tile"]);
  table.turn!.select("illegal");
  gesture.make(["site", "tile"]);
  expect(table.played()).toEqual(["site", "tile"]);
});
