import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { backend } from "../../src/api";
import { ApiError } from "../../src/api/errors";
import type { TableSummary } from "../../src/api/generated/payloads";
import { Messages } from "../../src/i18n/messages.svelte";
import { listedTable } from "../../src/lobby/tableSummaries";
import { forgetTable, knownTable, updateKnownTable } from "../../src/storage/knownTables";
import { checkTokens, dropSeats } from "../../src/table/tokens";

const SEATS: Record<string, number> = { host: 0, friend: 1, renewed: 1 };
const TABLES: Record<string, Partial<TableSummary>> = {
  first: { over: true, rematch: "second" },
  second: { over: true, rematch: "third", follows: "first" },
  third: { actor: 1, follows: "second" },
};

beforeEach(() => {
  Object.keys(TABLES).forEach(forgetTable);
  vi.spyOn(backend, "summary").mockImplementation(async (id, token) => {
    if (token && !(token in SEATS)) throw new ApiError(401, "Void.");
    const role = { seat: token ? SEATS[token] : null, host: token === "host", guest: false };
    return { ...TABLES[id], ...role, seats: [{}, {}] } as TableSummary;
  });
});
afterEach(() => void vi.unstubAllGlobals());

test("a rematch's address seats a friend who last saw an earlier table", async () => {
  expect((await checkTokens("third", [])).tokens).toEqual([]);
  updateKnownTable("first", { tokens: [null, "friend"] });
  expect((await checkTokens("third", [])).tokens).toEqual([null, "friend"]);
});

test("the home page lists a rematch once, so that it can be removed", async () => {
  updateKnownTable("first", { tokens: [null, "friend"] });
  await listedTable(knownTable("first"));
  expect(knownTable("second").tokens).toEqual([null, "friend"]);
  forgetTable("second");
  await listedTable(knownTable("first"));
  expect(knownTable("second").tokens).toEqual([]);
});

test("it is not the turn of a token that is void", async () => {
  const holding = (token: string) => listedTable({ id: "third", tokens: [null, token], opened: 0 });
  expect(await holding("friend")).toMatchObject({ due: true, lost: false });
  expect(await holding("old")).toMatchObject({ due: false, lost: true });
});

test("a host who opens a friend's link is told of the seat, and can drop it", async () => {
  updateKnownTable("third", { tokens: ["host"], host: "host" });
  expect((await checkTokens("third", ["friend"])).gained).toEqual([1]);
  dropSeats("third", [1]);
  expect(await checkTokens("third", [])).toMatchObject({ tokens: ["host"], lost: false });
});

test("a new link whose reply was lost is asked for again with the same key", async () => {
  const fetch = vi.fn().mockRejectedValueOnce(new TypeError());
  fetch.mockImplementation(async () => Response.json({ token: "renewed" }));
  vi.stubGlobal("fetch", fetch);
  updateKnownTable("third", { tokens: [null, "old"] });
  await expect(backend.replaceSeatToken("third", "old", 1)).rejects.toThrow();
  expect((await checkTokens("third", [])).tokens).toEqual([null, "renewed"]);
  await backend.replaceSeatToken("third", "renewed", 1);
  const keys = fetch.mock.calls.map(([, { body }]) => JSON.parse(body).retry_key);
  expect(keys.map((key) => key === keys[0])).toEqual([true, true, false]);
});

test("seats whose names look alike are told apart by their numbers", () => {
  const seats = ["Ken", "ＫＥＮ", "Player 4", "", "Ann"].map((name) => ({ name, bot: null }));
  expect(new Messages().translator(seats, "en")("name", { seat: [0, 1, 2, 3, 4] })).toBe(
    "Ken (1), ＫＥＮ (2), Player 4 (3), Player 4, Ann",
  );
});
