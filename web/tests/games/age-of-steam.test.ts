import { describe, expect, test } from "vitest";
import type { Preview, View } from "../../src/api/generated/age-of-steam";
import { BoardSelection } from "../../src/games/age-of-steam/gestures/selection.svelte";
import { highlightsOf, tapCube, tapHex } from "../../src/games/age-of-steam/gestures/taps";
import { legal, ScriptedTable, withEffects } from "../support/table.svelte";

/** One row of hexes: a red city, a plain, a river, a blue city and a town. */
const MAP = {
  map: { terrain: { "0,0": "city", "1,0": "plain", "2,0": "river", "3,0": "city", "4,0": "town" } },
  stops: [
    { id: "west", hex: "0,0", colour: "red", cubes: ["black", "blue"] },
    { id: "east", hex: "3,0", colour: "blue", cubes: [] },
    { id: "village", hex: "4,0", colour: null, cubes: [] },
  ],
  links: [],
  route: [],
};

function start(...decisions: [step: string, moves: Record<string, object>][]) {
  const table = new ScriptedTable<View, Preview>(
    ...decisions.map(([step, moves]) => ({ view: { ...MAP, step } as unknown as View, moves })),
  );
  return { table, selection: withEffects(() => new BoardSelection(() => table)) };
}

describe("building", () => {
  // Simple track costs $2 on a plain and $3 on a river (AS-35).
  const straight = (hex: string, cost: number) => ({
    hex,
    cost,
    move: "track 0-3",
    pieces: [[0, 3]],
  });
  const curve = { hex: "1,0", cost: 2, move: "track 1-3", pieces: [[1, 3]] };
  const tiles = [straight("1,0", 2), straight("2,0", 3)];

  /** A build turn with so many builds left. */
  const building = (builds: number) =>
    start(
      [
        "build",
        {
          "build 1,0": { tiles: [tiles[0], curve] },
          "build 2,0": { tiles: [tiles[1]] },
          "urbanize village c": {},
          done: {
            offers: [{ stops: ["west", "east"], tiles, now: Math.min(builds, 2), total: 5 }],
          },
        },
      ],
      ["lay", legal("track 0-3", "track 1-3")],
      ["build", legal("build 2,0", "done")],
      ["lay", legal("track 0-3")],
    );

  test("AS-28: a tap on a hex shows a tile, and a second tap lays it", () => {
    const { table, selection } = building(3);
    tapHex(selection, "1,0");
    expect(highlightsOf(selection).plannedTrack).toEqual([
      { hex: "1,0", edges: [0, 3], now: true },
    ]);
    expect(table.played()).toEqual([]);
    tapHex(selection, "1,0");
    expect(table.played()).toEqual(["build 1,0", "track 0-3"]);
    expect(selection.focus).toEqual({});
  });

  test("a tap on another hex moves the tile there, and builds nothing", () => {
    const { table, selection } = building(3);
    tapHex(selection, "1,0");
    tapHex(selection, "2,0");
    expect([selection.focus.draft?.moves, table.played()]).toEqual([
      ["build 2,0", "track 0-3"],
      [],
    ]);
  });

  test("a tap where nothing can be built asks for the reason", () => {
    const { table, selection } = building(3);
    tapHex(selection, "4,0");
    expect(table.refused).toEqual(["build 4,0"]);
  });

  test("AS-35: taps on two cities price the track between them, and one more lays it all", () => {
    const { table, selection } = building(3);
    tapHex(selection, "3,0");
    expect(highlightsOf(selection).tags).toEqual({ "0,0": "$5" });
    tapHex(selection, "0,0");
    expect(table.played()).toEqual([]);
    tapHex(selection, "0,0");
    expect(table.played()).toEqual(["build 1,0", "track 0-3", "build 2,0", "track 0-3"]);
  });

  test("AS-28: track beyond the builds that are left is shown, and is not laid", () => {
    const { table, selection } = building(1);
    tapHex(selection, "0,0");
    tapHex(selection, "3,0");
    expect(highlightsOf(selection).plannedTrack.map(({ now }) => now)).toEqual([true, false]);
    selection.turn!.confirm();
    expect(table.played()).toEqual(["build 1,0", "track 0-3"]);
  });

  test("AS-42: while urbanizing, only towns are open, and two taps place the new city", () => {
    const { table, selection } = building(3);
    selection.setFocus({ urbanizing: true });
    expect(highlightsOf(selection).open).toEqual(["4,0"]);
    tapHex(selection, "4,0");
    tapHex(selection, "4,0");
    expect(table.played()).toEqual(["urbanize village c"]);
  });

  test("a hint brings its own tile, and not the first that fits", () => {
    const { table, selection } = building(3);
    table.rest = ["track 1-3"];
    table.turn!.select("build 1,0");
    selection.turn!.confirm();
    expect(table.played()).toEqual(["build 1,0", "track 1-3"]);
  });
});

describe("moving goods", () => {
  const route = { stops: ["west", "east"], owners: [0], gains: [1], moves: ["to east 1"] };
  const moving = () =>
    start(
      ["move", { "ship west blue": { routes: [route] }, wait: {} }],
      ["route", legal("to east 1")],
    );

  test("AS-46: a tap on a city picks a cube that has a route, and a second delivers it", () => {
    const { table, selection } = moving();
    tapHex(selection, "0,0");
    expect([selection.focus.cube, table.played()]).toEqual(["blue", []]);
    tapHex(selection, "0,0");
    expect(table.played()).toEqual(["ship west blue", "to east 1"]);
  });

  test("AS-47: a cube with no city of its colour to go to is refused", () => {
    const { table, selection } = moving();
    tapCube(selection, "west", "black");
    expect([table.refused, table.played()]).toEqual([["ship west black"], []]);
  });

  test("a button drops the delivery that was being shown", () => {
    const { table, selection } = moving();
    tapCube(selection, "west", "blue");
    selection.pick("wait");
    selection.pick("wait");
    expect(table.played()).toEqual(["wait"]);
  });
});
