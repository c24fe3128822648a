import { expect, test } from "vitest";
import { isDue, nextDue } from "../../src/teach/schedule";

const march = (day: number, hour: number) => new Date(2026, 2, day, hour).getTime();
const right = (day: number, hour = 20) => ({ at: march(day, hour), right: true });
const wrong = (day: number, hour = 20) => ({ at: march(day, hour), right: false });

test("an item that was never tried is due at once", () => {
  expect(isDue([], march(1, 20))).toBe(true);
});

test("a miss comes back the next day, then after three days and a week, and is then learnt", () => {
  expect(nextDue([wrong(1)])).toBe(march(2, 4));
  expect(nextDue([wrong(1), right(2)])).toBe(march(5, 4));
  expect(nextDue([wrong(1), right(2), right(6)])).toBe(march(13, 4));
  expect(nextDue([wrong(1), right(2), right(6), right(13)])).toBeNull();
});

test("an item is due from its time on, and never once it is learnt", () => {
  expect([3, 4, 23].map((hour) => isDue([wrong(1)], march(2, hour)))).toEqual([false, true, true]);
  expect(isDue([right(1), right(4), right(11)], march(31, 0))).toBe(false);
});

test("a right answer before the item is due changes nothing", () => {
  expect(nextDue([wrong(1), right(1, 21), right(1, 22)])).toBe(march(2, 4));
});

test("a miss starts the waits again, even of an item that was learnt", () => {
  expect(nextDue([right(1), right(4), right(11), wrong(20)])).toBe(march(21, 4));
});

test("an hour after midnight belongs to the evening before", () => {
  expect(nextDue([wrong(2, 1)])).toBe(march(2, 4));
});
