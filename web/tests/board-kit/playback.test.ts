import { flushSync } from "svelte";
import { expect, test } from "vitest";
import type { GameEvent } from "../../src/api/generated/payloads";
import { Playback } from "../../src/board-kit/log/playback.svelte";
import { summary } from "../../src/board-kit/log/turns";
import type { Turn } from "../../src/board-kit/types";
import { Screen } from "../support/screen.svelte";
import { withEffects } from "../support/table.svelte";

/** Each word is an event's key and then its seat, if it has one. With `>` that seat's move begins. */
function events(text: string): GameEvent[] {
  return text.split(" ").map((word) => {
    const values = /\d$/.test(word) ? { seat: +word.at(-1)! } : {};
    const by = word.startsWith(">") ? { by: values.seat } : {};
    return { key: word.replace(">", ""), rule: "", values, ...by };
  });
}

const keys = (lines: GameEvent[]) => lines.map(({ key }) => key).join(" ");

function open(log: string, viewer: number | null = 0) {
  const screen = new Screen(events(log), viewer);
  const isFolded = ({ key }: GameEvent) => key === "dice";
  const playback = withEffects(
    () =>
      new Playback(
        () => screen,
        isFolded,
        () => {},
      ),
  );
  flushSync();
  return { screen, playback, told: () => playback.steps.map(({ lines }) => keys(lines)) };
}

test("the steps begin with the viewer's last move, and have one for each player since", () => {
  const log = ">old1 >walk0 earn0 >walk1 dice bathe1 >walk2 pay0";
  expect(open(log).told()).toEqual(["walk0 earn0", "walk1 bathe1", "walk2 pay0"]);
  expect(open(log, 2).told()).toEqual(["walk2 pay0"]);
});

test("a player who has yet to move is told everything, and a spectator the last four moves", () => {
  const log = "deal >a1 >b2 >c1 >d2 >e1";
  expect(open(log).told()).toEqual(["deal", "a1", "b2", "c1", "d2", "e1"]);
  expect(open(log, null).told()).toEqual(["b2", "c1", "d2", "e1"]);
});

test("a gesture of several moves is told whole, but a solo game not from its start", () => {
  expect(open(">x1 >sell0 >sell0 >sell0 earn0").told()).toEqual(["sell0 sell0 sell0 earn0"]);
  expect(open(">pass0 winter >tour0 earn0").told()).toEqual(["tour0 earn0"]);
});

test("what the game does by itself is a step apart, and a long one is cut evenly", () => {
  const { told } = open(">pass0 year age0 age1 age2 earn0 earn1");
  expect(told()).toEqual(["pass0", "year age0 age1", "age2 earn0 earn1"]);
});

test("the summary has each turn's result, and gives spare rows to the viewer first", () => {
  const { turns } = open(">walk0 earn0 >walk1 bathe1 >walk2 eat2 pay1 >walk3").playback;
  expect(keys(summary(turns, 0, 3))).toBe("earn0 eat2 walk3");
  expect(keys(summary(turns, 0, 5))).toBe("walk0 earn0 bathe1 eat2 walk3");
});

test("the summary tells what a rival did before what it cost, but the viewer's own result", () => {
  const { turns } = open(">place0 train0 pay0 >place1 train1 pay1").playback;
  expect(keys(summary(turns, 0, 2, ({ key }) => key.startsWith("pay")))).toBe("pay0 train1");
});

test("a player who moved twice does not crowd another out of the summary", () => {
  const { turns } = open(">a0 >b1 >c2 >d3 >e2 >f3").playback;
  expect(keys(summary(turns, 0, 4))).toBe("a0 b1 e2 f3");
});

test("the board is given a step's events, and none once the player picks a move", () => {
  const { screen, playback } = open(">walk0 >walk1 dice bathe1 >walk2");
  screen.latest = screen.log.slice(-1);
  playback.showStep(3);
  expect(keys(playback.latest)).toBe("walk1 dice bathe1");
  screen.turn = { selected: "go 1" } as Turn;
  flushSync();
  expect([playback.shown, playback.latest]).toEqual([null, []]);
  screen.latest = events(">walk0");
  expect(keys(playback.latest)).toBe("walk0");
});

test("a step stays while others move, and goes with an undo or the next player at the screen", () => {
  const { screen, playback, told } = open(">walk0 >walk1");
  playback.showStep(1);
  screen.log = [...screen.log, ...events(">walk2")];
  flushSync();
  expect(keys(playback.latest)).toBe("walk1");
  screen.log = events(">walk0");
  expect([playback.shown, told()]).toEqual([null, ["walk0"]]);
  playback.showLine(0);
  screen.viewer = 1;
  flushSync();
  expect(playback.shown).toBeNull();
});
