import { describe, expect, test } from "vitest";
import type { View } from "../../src/api/generated/age-of-steam";
import { landBeyond } from "../../src/games/age-of-steam/board/borders";
import { distance, Grid } from "../../src/games/age-of-steam/board/geometry";
import { placeLabels } from "../../src/games/age-of-steam/board/labelPlacement";
import { DISC_RADIUS, LEGIBLE } from "../../src/games/age-of-steam/board/legibility";
import { covered, placeDiscs } from "../../src/games/age-of-steam/board/markPlacement";
import { describeEvent } from "../../src/games/age-of-steam/describe/moves";
import { bankruptcies, forfeitsInWords } from "../../src/games/age-of-steam/describe/warnings";
import { Messages } from "../../src/i18n/messages.svelte";

const FILES = import.meta.glob<string>(
  "../../../src/insuto/games/age_of_steam/{text/*.ftl,maps/*/map.json}",
  { query: "?raw", import: "default", eager: true },
);
const read = (path: string) => FILES[`../../../src/insuto/games/age_of_steam/${path}`];

type Entry = { q: number; r: number; en: string; ja: string; colour?: string };
interface MapFile extends Record<"hexes" | "cities" | "towns", Entry[]> {
  geometry: { orientation: string; land_borders: string[] };
}
const hexOf = ({ q, r }: Entry) => `${q},${r}`;

function mapOf(folder: string) {
  const file: MapFile = JSON.parse(read(`maps/${folder}/map.json`));
  return { file, grid: new Grid(file.geometry.orientation === "pointy-top") };
}

describe.each(["rust_belt", "southern_china"])("the names of %s", (folder) => {
  const { file, grid } = mapOf(folder);
  const box = { x: -200, y: -200, width: 1400, height: 1200 };
  const labelsAt = (language: "en" | "ja", scale: number) =>
    placeLabels(
      [...file.cities, ...file.towns].map((stop) => ({
        name: stop[language],
        at: grid.centre(hexOf(stop)),
        city: !!stop.colour,
      })),
      { marks: [], track: [], box },
      scale,
    );

  test.each(["en", "ja"] as const)("in %s are readable and apart at every scale", (language) => {
    for (const scale of [0.3, 0.45, LEGIBLE, 1.5]) {
      const labels = labelsAt(language, scale).filter((label) => label !== undefined);
      expect(labels.length).toBeGreaterThan(8);
      labels.forEach((label, number) => {
        expect(label.size * scale).toBeGreaterThan(8.5);
        expect(covered(label, labels.slice(number + 1))).toBe(0);
      });
    }
    expect(labelsAt(language, LEGIBLE)).not.toContain(undefined);
  });
});

test("the discs of two lines that cross on their only tile lie apart", () => {
  const lines = [
    [0, 3],
    [1, 4],
  ].map((edges, owner) => ({ owner, pieces: [{ hex: "0,0", edges }] }));
  const [one, other] = placeDiscs(lines, new Grid(true), DISC_RADIUS);
  expect(distance(one.at, other.at)).toBeGreaterThan(2 * DISC_RADIUS);
});

test("Southern China has land to the north and west, and sea off its coast and round Hainan", () => {
  const { file, grid } = mapOf("southern_china");
  const land = landBeyond(file.hexes.map(hexOf), file.geometry.land_borders, grid);
  const isLand = (hex: string) =>
    land.some((area) =>
      area.every(
        ([from, to], axis) => from <= grid.centre(hex)[axis] && grid.centre(hex)[axis] <= to,
      ),
    );
  expect(["7,-1", "0,-1", "-3,5"].filter(isLand)).toHaveLength(3);
  expect(["10,5", "3,9", "-3,11", "-4,12"].filter(isLand)).toEqual([]);
});

describe("in words", () => {
  const say = new Messages({ en: read("text/en.ftl"), ja: read("text/ja.ftl") }).translator(
    [],
    "en",
  );
  const view = { stops: [{ id: "nanning", name: { en: "Nanning", ja: "Nanning" } }] } as View;
  const sums = { seat: 0, had: 1, income: 3, expenses: 8 };

  test("W-7: the accounts are a sum, and those of an older table are still told", () => {
    const paid = (values: object) =>
      describeEvent({ key: "paid", rule: "AS-50", values: { ...values } }, view, say);
    expect(paid({ ...sums, shares: 6, engine: 2, left: -4, cash: 0 })).toBe(
      "Player 1: $1 cash + $3 income − $8 expenses (6 shares, engine 2) = −$4.",
    );
    expect(paid({ seat: 0, income: 3, expenses: 8, cash: 0 })).toContain("collects $3, owes $8");
  });

  test("AS-51: a bankruptcy says why", () => {
    const event = { key: "bankrupt", rule: "AS-51", values: { ...sums, round: 2, loss: 4 } };
    expect(bankruptcies([event], view, say)[0].why).toMatch(/round 2.*\$4 of \$8 expenses unpaid/);
  });

  test("SC-16, SC-17: a last tile says that the turn ends, and all that it costs", () => {
    const sections = [{ start: "nanning", hex: "0,8", rule: "SC-16" }];
    expect(
      forfeitsInWords({ ends: true, sections, keep_one_of: 0, links: 1 }, true, view, say),
    ).toMatch(/ends your build turn.*section from Nanning.*give a link to the state/);
  });
});
