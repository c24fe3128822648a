import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "../../src/api/errors";
import type { GameInfo, SheetLayout, SheetReply } from "../../src/api/generated/payloads";
import { bgStatsLink } from "../../src/table/bgStats";
import { nearestLayout } from "../../src/teach/score/layouts";
import { Sheet } from "../../src/teach/score/sheet.svelte";
import { PAUSE_MS, RETRY_MS, Sums } from "../../src/teach/score/sums.svelte";

const request = (points: string) => ({ players: 1, entries: { points: [points] } });
const reply = (points: number) => ({ score: { scores: [points] } }) as SheetReply;

beforeEach(() => {
  vi.useFakeTimers();
  localStorage.clear();
});
afterEach(() => vi.useRealTimers());

test("a slow reply is never taken for the answer to later entries", async () => {
  const waiting: ((reply: SheetReply) => void)[] = [];
  const send = vi.fn(() => new Promise<SheetReply>((resolve) => waiting.push(resolve)));
  const sums = new Sums(send);
  for (const points of ["1", "2", "3"]) {
    sums.want(request(points));
    await vi.advanceTimersByTimeAsync(PAUSE_MS);
  }
  waiting[0](reply(1));
  await vi.advanceTimersByTimeAsync(PAUSE_MS);
  expect(sums.current).toBe(false);
  expect(send.mock.calls).toEqual([[request("1")], [request("3")]]);
  waiting[1](reply(3));
  await vi.advanceTimersByTimeAsync(0);
  expect([sums.current, sums.reply]).toEqual([true, reply(3)]);
});

test("a lost connection is tried again until the page is left, and a refusal is not", async () => {
  const send = vi.fn().mockRejectedValueOnce(new ApiError(0, "lost")).mockResolvedValue(reply(1));
  const sums = new Sums(send);
  sums.want(request("1"));
  await vi.advanceTimersByTimeAsync(PAUSE_MS);
  expect(sums.failure?.message).toBe("lost");
  await vi.advanceTimersByTimeAsync(RETRY_MS);
  expect([sums.current, sums.failure]).toEqual([true, undefined]);

  for (const status of [400, 0]) {
    send.mockReset().mockRejectedValue(new ApiError(status, "no"));
    sums.want(request(`${status}`));
    await vi.advanceTimersByTimeAsync(PAUSE_MS);
    if (!status) sums.stop();
    await vi.advanceTimersByTimeAsync(3 * RETRY_MS);
    expect(send).toHaveBeenCalledOnce();
  }
});

test("a cleared sheet comes back after a reload, however often it was cleared", () => {
  const first = new Sheet("tokaido", 4);
  first.rename(1, "花子");
  first.enter("donations", 2, "５");
  const { id } = first.now;
  first.clear();
  first.clear();

  const sheet = new Sheet("tokaido", 4);
  expect([sheet.isBlank, sheet.now.names, sheet.now.id === id]).toEqual([
    true,
    ["", "花子"],
    false,
  ]);
  sheet.enter("donations", 0, "1");
  sheet.restore();
  expect([sheet.now.entries, sheet.now.id]).toEqual([{ donations: ["", "", "５"] }, id]);
  sheet.restore();
  expect(sheet.now.entries).toEqual({ donations: ["1"] });
});

test("another game's first sheet starts with the same people", () => {
  const sheet = new Sheet("tokaido", 4);
  ["Ann", "Bo", "Cy"].forEach((name, seat) => sheet.rename(seat, name));
  expect(new Sheet("viticulture", 4).now).toMatchObject({ players: 3, names: ["Ann", "Bo", "Cy"] });
});

test("a player count that only one map allows chooses that map", () => {
  const layouts = [
    { players: 5, options: { map: "small" } },
    { players: 5, options: { map: "large" } },
    { players: 6, options: { map: "large" } },
  ] as unknown as SheetLayout[];
  expect(nearestLayout(layouts, 6, { map: "small" })).toBe(layouts[2]);
  expect(nearestLayout(layouts, 2, { map: "large" })).toBe(layouts[1]);
});

test("the BG Stats link has what the app requires, whatever the names", () => {
  const game = { id: "tokaido", about: { en: { title: "Tokaido" } }, bgg_id: 123540 };
  const players = [
    { name: "Ａ&b #+", named: true, score: 80, place: 1, role: "Kinko" },
    { name: "a&B#+", named: true, score: 80, place: 1 },
    { name: "Player 3", named: false, score: -2, place: 3 },
  ];
  const ended = new Date("2026-01-02T03:04:05+09:00");
  const link = new URL(bgStatsLink(game as unknown as GameInfo, { id: "p", ended, players }));
  expect(link.origin + link.pathname).toBe("https://app.bgstatsapp.com/createPlay.html");
  expect(JSON.parse(link.searchParams.get("data")!)).toEqual({
    sourceName: "Insuto",
    sourcePlayId: "p",
    playDate: "2026-01-01 18:04:05",
    game: {
      name: "Tokaido",
      sourceGameId: "tokaido",
      bggId: 123540,
      highestWins: true,
      noPoints: false,
    },
    players: [
      {
        name: "Ａ&b #+",
        sourcePlayerId: "name:a&b#+",
        winner: true,
        score: 80,
        rank: 1,
        role: "Kinko",
      },
      { name: "a&B#+", sourcePlayerId: "p:1", winner: true, score: 80, rank: 1 },
      { name: "Player 3", sourcePlayerId: "p:2", winner: false, score: -2, rank: 3 },
    ],
  });
});
