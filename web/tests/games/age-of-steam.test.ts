import { describe, expect, test } from "vitest";
import type { Preview, View } from "../../src/api/generated/age-of-steam";
import { BoardSelection } from "../../src/games/age-of-steam/gestures/selection.svelte";
import { highlightsOf } from "../../src/games/age-of-steam/gestures/highlights";
import {
  holdCube,
  tapCube,
  tapCubeOnMap,
  tapHex,
  urbanize,
} from "../../src/games/age-of-steam/gestures/taps";
import { legal, ScriptedTable, withEffects } from "../support/table.svelte";

/** One row of hexes: a red city, a plain, a river, a blue city and a town. */
const MAP = {
  map: {
    terrain: {
      "0,0": "city",
      "1,0": "plain",
      "2,0": "river",
      "3,0": "city",
      "4,0": "town",
      "5,0": "plain",
    },
  },
  stops: [
    { id: "west", hex: "0,0", colour: "red", cubes: ["black", "blue"] },
    { id: "east", hex: "3,0", colour: "blue", cubes: [] },
    { id: "village", hex: "4,0", colour: null, cubes: [] },
  ],
  links: [],
  sections: [],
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
    expect(highlightsOf(selection, 0).plannedTrack).toEqual([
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
    tapHex(selection, "5,0");
    expect(table.refused).toEqual(["build 5,0"]);
  });

  test("a town is looked at without a refusal, and the chosen tile stays", () => {
    const { table, selection } = building(3);
    tapHex(selection, "1,0");
    tapHex(selection, "4,0");
    expect([table.refused, selection.inspected]).toEqual([[], "4,0"]);
    selection.turn!.confirm();
    expect(table.played()).toEqual(["build 1,0", "track 0-3"]);
  });

  test("a wrong tap keeps the first stop", () => {
    const { selection } = building(3);
    tapHex(selection, "0,0");
    tapHex(selection, "5,0");
    tapHex(selection, "3,0");
    expect(selection.focus.draft?.offer?.total).toBe(5);
  });

  test("AS-35: taps on two cities price the track between them, and one more lays it all", () => {
    const { table, selection } = building(3);
    tapHex(selection, "3,0");
    expect(highlightsOf(selection, 0).tags).toEqual({ "0,0": "$5" });
    tapHex(selection, "0,0");
    expect(table.played()).toEqual([]);
    tapHex(selection, "0,0");
    expect(table.played()).toEqual(["build 1,0", "track 0-3", "build 2,0", "track 0-3"]);
  });

  test("AS-28: track beyond the builds that are left is shown, and is not laid", () => {
    const { table, selection } = building(1);
    tapHex(selection, "0,0");
    tapHex(selection, "3,0");
    expect(highlightsOf(selection, 0).plannedTrack.map(({ now }) => now)).toEqual([true, false]);
    selection.turn!.confirm();
    expect(table.played()).toEqual(["build 1,0", "track 0-3"]);
  });

  test("AS-42: while urbanizing, only towns are open, and no city is placed before it is chosen", () => {
    const { table, selection } = building(3);
    selection.setFocus({ urbanizing: true });
    expect(highlightsOf(selection, 0).open).toEqual(["4,0"]);
    tapHex(selection, "4,0");
    tapHex(selection, "4,0");
    expect([table.played(), selection.turn!.selected]).toEqual([[], null]);
    urbanize(selection, { letter: "c" });
    selection.turn!.confirm();
    expect(table.played()).toEqual(["urbanize village c"]);
  });

  test("AS-42: the new city may be chosen before its town, and outlasts a wrong tap", () => {
    const { selection } = building(3);
    urbanize(selection, { letter: "c" });
    tapHex(selection, "1,0");
    tapHex(selection, "4,0");
    expect(selection.turn!.selected).toBe("urbanize village c");
  });

  test("a hint brings its own tile, and not the first that fits", () => {
    const { table, selection } = building(3);
    table.rest = ["track 1-3"];
    table.turn!.select("build 1,0");
    selection.turn!.confirm();
    expect(table.played()).toEqual(["build 1,0", "track 1-3"]);
  });

  test("the rest of a hinted turn is sketched, and confirming does not lay it", () => {
    const { table, selection } = building(3);
    table.rest = ["track 1-3", "build 2,0", "exits 0 3 on 0-3 1-4"];
    table.turn!.select("build 1,0");
    expect(selection.focus.sketch).toEqual([0, 3].map((edge) => ({ hex: "2,0", edges: [edge] })));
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

describe("choosing among routes", () => {
  const link = (owner: number, to: string, hex: string) => ({
    owner,
    stops: ["west", to],
    pieces: [{ hex, edges: [0, 3] }],
  });
  const route = (to: string, owner: number) => ({
    stops: ["west", to],
    owners: [owner],
    gains: owner ? [0, 1] : [1, 0],
    moves: [`to ${to} ${owner + 1}`],
  });
  function shipping() {
    const view = {
      ...MAP,
      step: "move",
      stops: [...MAP.stops, { id: "south", hex: "0,2", colour: "blue", cubes: ["red"] }],
      links: [link(0, "east", "1,0"), link(1, "east", "2,0"), link(1, "south", "0,1")],
    } as unknown as View;
    const routes = [route("east", 0), route("east", 1), route("south", 1)];
    const table = new ScriptedTable<View, Preview>({
      view,
      moves: { "ship west blue": { routes } },
    });
    const selection = withEffects(() => new BoardSelection(() => table));
    tapCube(selection, "west", "blue");
    return { table, selection, onward: () => selection.focus.draft?.moves[1] };
  }

  test("E-23: a tap on track takes the route that uses it", () => {
    const { selection, onward } = shipping();
    expect(onward()).toBe("to east 1");
    tapHex(selection, "2,0");
    expect(onward()).toBe("to east 2");
  });

  test("AS-46: each city is tagged with what it earns, and a tap on it or its cube goes there", () => {
    const { table, selection, onward } = shipping();
    expect(highlightsOf(selection, 0).tags).toEqual({ "3,0": "+1", "0,2": "+0" });
    tapCubeOnMap(selection, "south", "red");
    expect([onward(), table.refused, table.played()]).toEqual(["to south 2", [], []]);
  });

  test("a wrong cube or hex keeps the route", () => {
    const { selection, onward } = shipping();
    tapHex(selection, "2,0");
    tapCube(selection, "west", "black");
    tapHex(selection, "5,0");
    expect(onward()).toBe("to east 2");
  });
});

test("AS-53: the other cube takes the box that was chosen first", () => {
  const { selection } = start(["place", legal("place red dark-1 2", "place blue dark-1 2")]);
  selection.turn!.pick("place red dark-1 2");
  holdCube(selection, "blue");
  expect(selection.turn!.selected).toBe("place blue dark-1 2");
});

test("looking at a hex keeps the bid that is selected", () => {
  const { table, selection } = start(["bid", legal("bid 1", "drop")]);
  selection.pick("bid 1");
  tapHex(selection, "0,0");
  expect([selection.inspected, selection.turn!.selected, table.refused]).toEqual([
    "0,0",
    "bid 1",
    [],
  ]);
});
