import { expect, test } from "vitest";

const sources = import.meta.glob<string>("../../src/games/*/**/*.{svelte,ts,css}", {
  eager: true,
  query: "?raw",
  import: "default",
});
const games = [...new Set(Object.keys(sources).map((path) => path.split("/")[4]))];
const WHITE_AND_BLACK = ["#fff", "#000", "#0000"];

test.each(games)("%s has its colours in colours.css, and uses each of them", (game) => {
  const folder = `../../src/games/${game}/`;
  const { [`${folder}colours.css`]: palette, ...others } = sources;
  const code = Object.keys(others)
    .filter((path) => path.startsWith(folder))
    .map((path) => others[path])
    .join("\n");
  const literals = code.match(/#[0-9a-f]{3,8}\b/g) ?? [];
  expect(literals.filter((colour) => !WHITE_AND_BLACK.includes(colour))).toEqual([]);

  const declared = palette.match(/--[\w-]+(?=:)/g)!;
  const prefix = declared[0].match(/--\w+-/)![0];
  expect(new Set(code.match(new RegExp(`${prefix}[\\w-]+`, "g")))).toEqual(new Set(declared));
});
