import { beforeEach, expect, test } from "vitest";
import type { Mistake } from "../../src/api/generated/payloads";
import { storedNames, writeStored } from "../../src/storage/local";
import * as kept from "../../src/teach/practice/mistakes";
import * as sittings from "../../src/teach/practice/sitting";

const march = (day: number) => new Date(2026, 2, day, 20).getTime();
const RECORD = "game: tokaido\nplayers: 3\n\n1 go 4\n* spring 2\n";
const answers = {
  "build a": { behind: 0, right: true },
  "build a; lay straight": { behind: 0, right: true },
  "build a; lay curve": { behind: 3, right: false },
  "build b": { behind: 0.3, right: true },
  done: { behind: 6, right: false },
};
const mistake = (at: number) =>
  ({ at, played: { move: "done" }, better: { move: "build a" }, answers }) as unknown as Mistake;
const due = (day: number, game?: string) => kept.dueExercises(march(day), game).map(({ at }) => at);

beforeEach(() => storedNames().forEach((name) => writeStored(name, null)));

test("a mistake is due at once, and again some days after each answer until it is learnt", () => {
  kept.keepMistakes("tokaido", RECORD, [mistake(9), mistake(4)], march(1));
  expect([due(1), due(1, "viticulture")]).toEqual([[4, 9], []]);
  const [first, second] = kept.exercises();
  kept.noteAttempt(first, { at: march(1), right: false });
  kept.noteAttempt(second, { at: march(1), right: true });
  expect([due(1), due(2), due(4)]).toEqual([[], [4], [4, 9]]);
  kept.noteAttempt(second, { at: march(4), right: true });
  expect(kept.noteAttempt(second, { at: march(11), right: true })).toBeNull();
  expect(due(30)).toEqual([4]);
  kept.forget(first);
  expect(due(30)).toEqual([]);
});

test("reviewing a game again, even under other names, adds nothing and loses no progress", () => {
  kept.keepMistakes("tokaido", RECORD, [mistake(4)], march(1));
  kept.noteAttempt(kept.exercises()[0], { at: march(1), right: true });
  kept.keepMistakes("tokaido", `names: ["Ann", "", ""]\n${RECORD}`, [mistake(4)], march(2));
  expect([kept.exercises().length, due(2)]).toEqual([1, []]);
  kept.keepMistakes("tokaido", `${RECORD}2 go 5\n`, [mistake(4)], march(2));
  expect(due(2)).toEqual([4]);
});

test("an answer within the noise is right, and a right hex with a poor tile is not", () => {
  const exercise = { at: 1, played: "done", best: "build a", answers, attempts: [] };
  const judged = (...moves: string[]) => kept.judge(exercise, moves);
  expect(judged("build b")).toMatchObject({ right: true, other: "build a" });
  expect(judged("build a", "lay straight")).toMatchObject({ right: true, other: "done" });
  expect(judged("build a", "lay curve")).toMatchObject({
    right: false,
    other: "build a; lay straight",
  });
  expect(judged("done")).toMatchObject({ right: false, behind: 6 });
  expect(judged("build z")).toBeNull();
});

test("when room runs out, a game that is learnt goes first, and then the oldest", () => {
  const keep = (at: number) =>
    kept.keepMistakes("tokaido", `1 go ${at}\n`.padEnd(300_000, "#"), [mistake(at)], march(at));
  [1, 2, 3].forEach(keep);
  for (const day of [3, 6, 13])
    kept.noteAttempt(kept.exercises()[1], { at: march(day), right: true });
  keep(4);
  expect(kept.exercises().map(({ at }) => at)).toEqual([1, 3, 4]);
  keep(5);
  expect(kept.exercises().map(({ at }) => at)).toEqual([3, 4, 5]);
});

test("damaged entries are passed over", () => {
  [
    7,
    { record: "", mistakes: [null] },
    { record: "", mistakes: [{ answers, attempts: [null] }] },
  ].forEach((value, number) => writeStored(`practice.${number}`, value));
  kept.keepMistakes("tokaido", RECORD, [mistake(4)], march(1));
  expect(due(1)).toEqual([4]);
});

test("a sitting goes on after a reload, and scores only each position's first answer in it", () => {
  kept.keepMistakes("tokaido", RECORD, [mistake(4), mistake(9), mistake(12)], march(1));
  const [first, second, third] = kept.exercises();
  kept.noteAttempt(first, { at: march(1), right: false });
  sittings.storeSitting({ ...sittings.beginSitting(kept.exercises()), passed: 2 });
  kept.noteAttempt(first, { at: march(2), right: true });
  for (const right of [false, true]) kept.noteAttempt(second, { at: march(2), right });
  kept.forget(third);
  const sitting = sittings.storedSitting()!;
  expect(sitting.passed).toBe(2);
  expect(sittings.positionsOf(sitting).map(({ right }) => right)).toEqual([true, false]);
  history.pushState(null, "");
  expect(sittings.storedSitting()).toBeUndefined();
});
