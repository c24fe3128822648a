/** A game's Guide.svelte draws something for any id, so a misspelt one would pass unseen. */

import { expect, test } from "vitest";
import * as ageOfSteam from "../../src/games/age-of-steam/Guide.svelte";
import * as tinnersTrail from "../../src/games/tinners-trail/Guide.svelte";
import * as tokaido from "../../src/games/tokaido/Guide.svelte";
import * as viticulture from "../../src/games/viticulture/Guide.svelte";

const sources = import.meta.glob<string>(
  "../../../src/insuto/games/*/{,maps/*/,variants/*/}teaching/{aid/*.ftl,script/script.toml}",
  { eager: true, query: "?raw", import: "default" },
);
const tokaidoCards = import.meta.glob(
  "../../src/games/tokaido/**/{traveller,souvenir,encounter}/*",
);

/** Someone's own map lists the actions of every built-in one. */
const steamActions = ageOfSteam
  .cards({
    facts: { tiles: [], new_cities: [] },
    views: { "basics-story": { actions: [] } },
    say: String,
    options: { map: "own" },
  } as never)[0]
  .cards.map(({ id }) => id);

/** Each game's own pictures, and the cards that its script or aid may name. */
const DRAWN: Record<string, string[]> = {
  age_of_steam: [...ageOfSteam.pictured, ...steamActions],
  tinners_trail: tinnersTrail.pictured,
  tokaido: [
    ...tokaido.pictured,
    ...["guide_paddy", "guide_mountain", "guide_sea"], // They share one piece of art.
    ...Object.keys(tokaidoCards).map((path) => path.match(/(\w+)\.\w+$/)![1]),
  ],
  viticulture: viticulture.pictured,
};

function picturesIn(path: string): string[] {
  // A Fluent variant also has its key in brackets, but at the very start of its line.
  const found = path.endsWith(".toml")
    ? sources[path].match(/(?<=^picture = ")[^"]+/gm)
    : sources[path].replace(/^ *\*?\[[\w-]+\]/gm, "").match(/(?<=\[)[\w-]+(?=\])/g);
  return found ?? [];
}

test.each(Object.keys(DRAWN))("%s draws every picture of its script and aids", (game) => {
  const paths = Object.keys(sources).filter((path) => path.includes(`/${game}/`));
  const own = paths.filter((path) => !/\/(maps|variants)\//.test(path));
  expect(own).toHaveLength(3);
  for (const path of paths) {
    const pictures = picturesIn(path);
    if (own.includes(path)) expect(pictures.length, path).toBeGreaterThan(5);
    const unknown = pictures.filter((id) => !DRAWN[game].includes(id));
    expect(unknown, path).toEqual([]);
  }
});
