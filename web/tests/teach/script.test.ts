import { beforeEach, describe, expect, test } from "vitest";
import FROZEN from "../../../tests/fixtures/script-edits-1.json";
import type { Passage } from "../../src/api/generated/payloads";
import { Messages } from "../../src/i18n/messages.svelte";
import { readStored, storedNames, writeStored } from "../../src/storage/local";
import { pack } from "../../src/table/replay/recordLinks";
import { fromJson, NO_EDITS, readScriptFile, type Edits } from "../../src/teach/script/edits";
import { packScript, unpackScript } from "../../src/teach/script/links";
import { arrange, move, nextPlace, removeHouseRule } from "../../src/teach/script/order";
import { orphanedNotes, outline, wordParts } from "../../src/teach/script/outline";
import { splitReadings } from "../../src/teach/script/readings";
import { SavedScript } from "../../src/teach/script/savedScript.svelte";

/** A script from a text such as "goal: a b; end: c". */
function scriptOf(text: string): Passage[] {
  return text.split("; ").flatMap((each) => {
    const [part, ids] = each.split(": ");
    return ids.split(" ").map((id) => ({ id, part, rules: [], when: {}, picture: null }));
  });
}

function orderOf(script: Passage[], edits: Edits): string {
  return [...arrange(script, edits)].map(([part, ids]) => `${part}: ${ids.join(" ")}`).join("; ");
}

const OURS = scriptOf("goal: story win; board: road; round: move farm temple; end: score");
const { edits: EDITS } = fromJson("tokaido", FROZEN);
const RULE = "house:1x2y3z";

describe("the order", () => {
  const step = (edits: Edits, id: string, by: -1 | 1, absent = "") => {
    const shown = [...arrange(OURS, edits)].map(([part, ids]) => {
      return { id: part, passages: ids.filter((id) => id !== absent).map((id) => ({ id })) };
    });
    const place = nextPlace(shown, id, by);
    return place ? move(OURS, edits, place) : edits;
  };

  test("a passage steps through every place to the end, and back to no change", () => {
    let edits = NO_EDITS;
    const seen = new Set<string>();
    for (let count = 0; count < 12; count++) {
      seen.add(orderOf(OURS, (edits = step(edits, "story", 1))));
    }
    expect(seen.size).toBe(9);
    expect(orderOf(OURS, edits)).toBe(
      "goal: win; board: road; round: move farm temple; end: score story",
    );
    for (let count = 0; count < 12; count++) edits = step(edits, "story", -1);
    expect(edits).toEqual(NO_EDITS);
  });

  test("a step passes over what this table does not hear", () => {
    expect(orderOf(OURS, step(NO_EDITS, "move", 1, "farm"))).toContain("farm temple move");
  });

  test("moving or deleting a passage leaves the one after it where it was", () => {
    const edits = move(OURS, EDITS, { id: "farm", part: "goal", after: RULE });
    expect(orderOf(OURS, removeHouseRule(OURS, edits, RULE))).toContain("goal: farm story win;");
    const moved = move(OURS, edits, { id: RULE, part: "end", after: "score" });
    expect(orderOf(OURS, moved)).toBe(
      `goal: farm story win; board: road; round: move temple; end: score ${RULE}`,
    );
  });

  test.each([
    [
      "goal: story new win; round: move farm newer temple newest; end: score",
      `goal: ${RULE} story new win; round: move temple farm newer newest; end: score`,
    ],
    [
      "goal: win; round: temple farm; end: score",
      `goal: ${RULE} win; round: farm temple; end: score`,
    ],
    ["stops: temple farm; end: score", `stops: farm temple; end: score ${RULE}`],
  ])("changes carry over to a later script, %s", (later, expected) => {
    expect(orderOf(scriptOf(later), EDITS)).toBe(expected);
  });

  test("places that go round in a circle lose no passage", () => {
    const places = [
      { id: "story", part: "nowhere", after: "win" },
      { id: "win", part: "goal", after: "story" },
      { id: "road", part: "board", after: "road" },
    ];
    expect(orderOf(OURS, { ...NO_EDITS, places })).toBe(orderOf(OURS, NO_EDITS));
  });
});

describe("the script for a table", () => {
  const en = `
passage-story = ${"word ".repeat(280)}
    .title = Story
passage-win = { $players ->
        [2] { "" }
       *[other] Most points.
    }
    .title = Winning
passage-road = Road.
    .title = Road
passage-move = Walk.
    .title = Moving
passage-farm = ${"word ".repeat(420)}
    .title = Farm
    .later = At the first stop
passage-temple = Give.
    .title = Temple
    .later = At the first stop
passage-score = ${"深圳《しんせん》".repeat(300)}
    .title = Score
`;
  const script = OURS.map((each): Passage => {
    return each.id === "move" ? { ...each, when: { players: [2, 3], fast: [true] } } : each;
  });
  const source = { script, text: new Messages({ en, ja: en }) };
  const ids = (parts: { passages: { id: string }[] }[]) =>
    parts.flatMap(({ passages }) => passages.map(({ id }) => id)).join(" ");

  test.each([
    [3, true, "story win road move farm temple score"],
    [3, false, "story win road farm temple score"],
    [4, true, "story win road farm temple score"],
    [2, true, "story road move farm temple score"],
  ])("has what applies to %i players with fast=%s", (players, fast, expected) => {
    expect(ids(wordParts(source, { players, fast }, NO_EDITS))).toBe(expected);
  });

  test("is timed without hidden passages or readings, and the short one lists what waits", () => {
    const parts = wordParts(source, { players: 3, fast: true }, EDITS);
    const [full, short] = [outline(parts, false), outline(parts, true)];
    expect(ids(full.parts)).toBe(`${RULE} story win move temple farm score`);
    expect([full.parts.map(({ minutes }) => minutes), full.minutes]).toEqual([[2, 3, 2], 7]);
    expect([ids(short.parts), short.minutes]).toEqual([`${RULE} story win move score`, 5]);
    expect(short.later.map(({ when }) => when)).toEqual(["At the first stop"]);
    expect(ids(short.later)).toBe("temple farm");
    expect(short.later[0].passages[1].note).toBe("Hold up three coins.");
  });

  test("keeps a note whose passage has gone", () => {
    expect(orphanedNotes(OURS, EDITS).map(({ title }) => title)).toEqual(["消えた項目"]);
  });

  test("a reading belongs to the kanji before it, and other brackets stay text", () => {
    expect(splitReadings("次は深圳《しんせん》と《港》")).toEqual([
      { text: "次は" },
      { text: "深圳", reading: "しんせん" },
      { text: "と《港》" },
    ]);
  });
});

describe("links and files", () => {
  const { hidden, places, notes, houseRules, table } = FROZEN;
  const SCRIPT = { edits: { hidden, places, notes, houseRules }, table, short: true };
  const open = (...content: BlobPart[]) => readScriptFile("tokaido", new Blob(content));
  const note = (id: string, text = "") => ({ id, title: "", text });

  test("the first version keeps opening, also with a BOM and CRLF", async () => {
    const text = JSON.stringify(FROZEN, null, 2).replaceAll("\n", "\r\n");
    expect(await open("\ufeff", text)).toEqual(SCRIPT);
    expect(await unpackScript("tokaido", await packScript("tokaido", SCRIPT))).toEqual(SCRIPT);
  });

  test.each([
    [{ format: "insuto-backup" }, "not a script"],
    [{ version: 2 }, "newer Insuto"],
    [{ version: "1" }, "“version” cannot be read"],
    [{ game: "viticulture" }, "another game (viticulture)"],
    [{ hidden: "road" }, "“hidden” cannot be read"],
    [{ hidden: Array(501).fill("x") }, "more than 500 items"],
    [{ places: [null] }, "“places” cannot be read"],
    [{ notes: [note("a"), note("a")] }, "“notes” cannot be read"],
    [{ notes: [note("a", "x".repeat(1001))] }, "more than 1,000 characters"],
    [{ houseRules: [note("farm")] }, "“houseRules” cannot be read"],
    [{ table: 3 }, "“table” cannot be read"],
  ])("a fault is named: %#", async (change, cause) => {
    await expect(open(JSON.stringify({ ...FROZEN, ...change }))).rejects.toThrow(cause);
  });

  test("what is no script, or too large, is refused", async () => {
    for (const content of ["", "null", "[".repeat(100_000), new Uint8Array([34, 0x82, 0xa0, 34])]) {
      await expect(open(content)).rejects.toThrow("not a script");
    }
    await expect(open(" ".repeat(4_000_001))).rejects.toThrow("more than any script needs");
    await expect(unpackScript("tokaido", "A".repeat(60_001))).rejects.toThrow("any script needs");
    await expect(unpackScript("tokaido", await pack("game: x"))).rejects.toThrow("not a script");
  });

  test("a script that is too long for a link points to the file", async () => {
    const notes = Array.from({ length: 100 }, (_, id) => note(`${id}`, "あ".repeat(1000)));
    const script = { ...SCRIPT, edits: { ...NO_EDITS, notes } };
    await expect(packScript("tokaido", script)).rejects.toThrow("as a file");
  });
});

describe("what the browser keeps", () => {
  const MINE = { ...NO_EDITS, hidden: ["win"] };
  const kept = () => {
    const { edits, earlier } = new SavedScript("tokaido");
    return [edits, ...earlier.map((version) => version.edits)];
  };

  beforeEach(() => storedNames().forEach((name) => writeStored(name, null)));

  test("taking a script twice, going back and resetting lose nothing", () => {
    const saved = new SavedScript("tokaido");
    saved.change(() => MINE);
    saved.replace(EDITS);
    saved.replace(EDITS);
    expect(kept()).toEqual([EDITS, MINE]);
    saved.replace(saved.earlier[0].edits);
    expect(kept()).toEqual([MINE, EDITS]);
    saved.replace(NO_EDITS);
    expect(kept()).toEqual([NO_EDITS, MINE, EDITS]);
  });

  test("two tabs keep each other's changes", () => {
    const [one, other] = [new SavedScript("tokaido"), new SavedScript("tokaido")];
    one.change(() => MINE);
    other.change((edits) => ({ ...edits, notes: EDITS.notes }));
    expect(kept()).toEqual([{ ...MINE, notes: EDITS.notes }]);
  });

  test("a later release's changes are not written over", () => {
    const later = { ...FROZEN, version: 2 };
    writeStored("script.tokaido", later);
    new SavedScript("tokaido").change(() => MINE);
    expect(storedNames().map(readStored)).toContainEqual(later);
  });
});
