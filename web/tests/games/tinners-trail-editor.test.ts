import { expect, test } from "vitest";
import type { Band, BoardFile, Point, View } from "../../src/api/generated/tinners-trail";
import { projectMap, TALL, WIDE } from "../../src/games/tinners-trail/board/projection";
import * as changes from "../../src/games/tinners-trail/editor/changes";
import { areaAt, readRemark } from "../../src/games/tinners-trail/editor/places";

/** Three areas in a row. */
function board(): BoardFile {
  const areas = {
    st: { neighbours: ["st_ives"] },
    st_ives: { neighbours: ["st", "area_4"] },
    area_4: { neighbours: ["st_ives"] },
  };
  return { areas } as unknown as BoardFile;
}

const borders = ({ areas }: BoardFile) =>
  Object.entries(areas).map(([id, { neighbours }]) => `${id}: ${neighbours.join(" ")}`);

test("TT-11: a border is added and removed on both of its sides", () => {
  const file = board();
  changes.setBorder(file, "st", "area_4", true);
  changes.setBorder(file, "st_ives", "st", false);
  expect(borders(file)).toEqual(["st: area_4", "st_ives: area_4", "area_4: st_ives st"]);
});

test("an area that is renamed, removed or added leaves no border one-way", () => {
  const file = board();
  expect(changes.addArea(file, [0, 0])).toBe("area_5");
  changes.renameArea(file, "st_ives", "hayle");
  changes.removeArea(file, "st");
  expect(borders(file)).toEqual(["hayle: area_4", "area_4: hayle", "area_5: "]);
});

test("TT-19: the bands of a price table leave no gap, and both ends stay open", () => {
  const bands: Band[] = [
    { from: 5, to: 7, price: 5 },
    { from: 7, to: 8, price: 6 },
  ];
  changes.joinBands(bands);
  changes.addBand(bands);
  expect(bands).toEqual([
    { to: 7, price: 5 },
    { from: 8, to: 8, price: 6 },
    { from: 9, price: 7 },
  ]);
});

test("numbers and outlines are read however they were typed, and the rest is kept", () => {
  const typed = ["１２", " −5.64", "ー５．１", "", "3x"];
  expect(typed.map(changes.readNumber)).toEqual([12, -5.64, -5.1, "", "3x"]);
  expect(changes.readOutline("-5, 50\r\n\r\n[－４，５１], [-3 x],")).toEqual([
    [-5, 50],
    [-4, 51],
    [-3, "x"],
  ]);
  expect(changes.readOutline(" \n")).toBeUndefined();
});

test("a refusal leads to its own area, in both languages", () => {
  for (const colon of [": ", "："]) {
    const { place, cause } = readRemark(`areas.st_ives.centre[2]${colon}a: b`);
    expect([areaAt(place, board()), cause]).toEqual(["st_ives", "a: b"]);
  }
  expect(readRemark("The file holds too much: 1").place).toBe("");
});

test.each([WIDE, TALL])("a tap on the drawing gives the place that is drawn there", (form) => {
  const centres: Point[] = [
    [-5.6, 50.1],
    [-5.3, 50.2],
    [-4.4, 50.7],
  ];
  const areas = centres.map((centre, number) => ({ id: `a${number}`, centre, outline: [] }));
  const map = projectMap({ areas, beyond: [] } as unknown as View, form);
  const located = areas.map(({ id }) => map.locate(map.shapes[id].centre));
  expect(located).toEqual(centres.map((centre) => centre.map((each) => expect.closeTo(each, 6))));
});
