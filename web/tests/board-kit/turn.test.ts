import { expect, test } from "vitest";
import { legal, ScriptedTable } from "../support/table.svelte";

const twoMoves = () => new ScriptedTable({ moves: legal("go 1", "go 2") });

test("a first tap selects a move, and a second makes it", () => {
  const table = twoMoves();
  table.turn!.pick("go 1");
  expect([table.turn!.selected, table.made]).toEqual(["go 1", []]);
  table.turn!.pick("go 1");
  expect(table.made).toEqual(["go 1"]);
});

test("a tap on another move only changes the selection", () => {
  const table = twoMoves();
  table.turn!.pick("go 1");
  table.turn!.pick("go 2");
  expect([table.turn!.selected, table.made]).toEqual(["go 2", []]);
});

test("confirming with nothing selected sends nothing", () => {
  const table = twoMoves();
  table.turn!.confirm();
  expect([table.made, table.refused]).toEqual([[], []]);
});

test.each([
  [false, null],
  [true, "go 1"],
])("an illegal move is sent for its refusal, and keep=%s leaves %s selected", (keep, selected) => {
  const table = twoMoves();
  table.turn!.select("go 1");
  table.turn!.select("go 9", keep);
  expect([table.turn!.selected, table.refused]).toEqual([selected, ["go 9"]]);
});
