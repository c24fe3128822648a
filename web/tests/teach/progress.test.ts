import { beforeEach, expect, test } from "vitest";
import type { LessonListing, Question } from "../../src/api/generated/payloads";
import { writeStored } from "../../src/storage/local";
import { Progress } from "../../src/teach/progress";
import { DUE, questionsFor, Quiz, TAUGHT } from "../../src/teach/quiz/quiz.svelte";

const listing = (id: string, questions: string[]): LessonListing => ({
  id,
  kind: "first",
  minutes: 1,
  options: {},
  last_step: "play",
  questions,
});
const [basics, china] = [listing("basics", ["a", "b"]), listing("china", ["c"])];
const all = ["a", "b", "c"].map((id) => ({ id, answer: 1 }) as Question);
const day = (number: number) => new Date(2030, 0, number, 12).getTime();

/** A new object for each call, as after a reload. */
const progress = () => new Progress("game");
const open = (name: string, preset = "") =>
  new Quiz(name, progress(), {
    preset,
    all,
    wanted: questionsFor(name, [basics, china], progress()),
  });
const asked = (quiz: Quiz) => quiz.questions.map(({ id }) => id);

beforeEach(() => localStorage.clear());

test("a lesson is finished at its last step, and stays so when it is begun again", () => {
  progress().mark(basics, "farm");
  expect([progress().bookmark(basics), progress().isFinished(basics)]).toEqual(["farm", false]);
  progress().mark(basics, "play");
  expect([progress().bookmark(basics), progress().isFinished(basics)]).toEqual([null, true]);
  progress().mark(basics, "story");
  expect([progress().bookmark(basics), progress().isFinished(basics)]).toEqual(["story", true]);
  expect(progress().isFinished(china)).toBe(false);
});

test("a bookmark that an earlier release left at the last step counts as finished", () => {
  writeStored("lesson.game.basics", "play");
  progress().mark(basics, "story");
  expect(progress().isFinished(basics)).toBe(true);
});

test("only a missed question comes back: after one day, then three, then seven", () => {
  progress().answer("a", true, day(1));
  progress().answer("b", false, day(1));
  progress().answer("b", true, day(1));
  for (const today of [2, 5, 12]) {
    expect(progress().due(["a", "b", "c"], day(today - 1))).toEqual([]);
    expect(progress().due(["a", "b", "c"], day(today))).toEqual(["b"]);
    progress().answer("b", true, day(today));
  }
  expect(progress().due(["a", "b", "c"], day(300))).toEqual([]);
  expect(progress().tally(["a", "b", "c"])).toEqual({ answered: 2, right: 2 });
});

test("a quiz goes on after a reload, and a second tap changes no answer", () => {
  const quiz = open("basics");
  quiz.answer(0);
  quiz.answer(1);
  quiz.go(2);
  const again = open("basics");
  expect([again.at, again.given, again.missed]).toEqual([1, [0], [all[0]]]);
  expect(open("basics", "japanese-text").given).toEqual([]);
});

test("the whole game's quiz asks nothing from a later lesson until that is finished", () => {
  expect(asked(open(TAUGHT))).toEqual(["a", "b"]);
  progress().mark(china, "play");
  expect(asked(open(TAUGHT))).toEqual(["a", "b", "c"]);
});

test("a quiz of due questions keeps its result until more are due", () => {
  progress().answer("c", false, 0);
  open(DUE).answer(1);
  expect([asked(open(DUE)), open(DUE).given]).toEqual([["c"], [1]]);
  progress().answer("a", false, 0);
  expect([asked(open(DUE)), open(DUE).given]).toEqual([["a"], []]);
});

test.each([
  "text",
  { preset: "", ids: ["gone"], given: [], at: 0 },
  { preset: "", ids: ["a"], given: [], at: 1 },
  [null],
])("what cannot be used of stored progress is passed over: %j", (stored) => {
  writeStored("quiz.game.basics", stored);
  writeStored("answers.game.a", stored);
  expect([asked(open("basics")), open("basics").at]).toEqual([["a", "b"], 0]);
  expect(progress().tally(["a"]).answered).toBe(0);
});

test("a newcomer is offered the lesson that they began, until they finish one", () => {
  const offered = () => progress().firstToTake([basics, china]);
  expect(offered()).toBe(basics);
  progress().mark(china, "farm");
  expect(offered()).toBe(china);
  progress().mark(china, "play");
  expect(offered()).toBeUndefined();
});
