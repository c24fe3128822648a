import { beforeEach, expect, test, vi } from "vitest";
import { backend } from "../../src/api";
import { ApiError } from "../../src/api/errors";
import type { TableMessage } from "../../src/api/generated/payloads";
import { Gesture } from "../../src/board-kit/gesture.svelte";
import { forgetTable, updateKnownTable } from "../../src/storage/knownTables";
import { TableSession } from "../../src/table/session.svelte";
import { NO_CREDENTIALS } from "../../src/table/tokens";
import { sendAllUnsent, unsentMove } from "../../src/table/unsentMoves";
import { withEffects } from "../support/table.svelte";

const move = vi.spyOn(backend, "move");
const undoWarning = vi.spyOn(backend, "undoWarning");

function state(version: number, opponent: string | null = "easy") {
  const seats = [null, opponent].map((bot) => ({ name: "", bot, owned: !bot }));
  const fixed = { id: "t", actor: 0, view: {}, options: {}, previews: {}, notes: [] };
  return { ...fixed, version, seats, moves: ["go 1", "go 2"] } as unknown as TableMessage;
}

const sessionAt = (first: TableMessage) =>
  new TableSession(first, { ...NO_CREDENTIALS, tokens: ["secret"] });
const settle = () => vi.advanceTimersByTimeAsync(10_000);

beforeEach(() => {
  vi.useFakeTimers();
  forgetTable("t");
  updateKnownTable("t", { tokens: ["secret"] });
  move.mockReset().mockResolvedValue(state(8));
  undoWarning.mockReset().mockResolvedValue({ warning: "reveal" });
});

test("a move is sent once, for the version on show, however often it is confirmed", async () => {
  const session = sessionAt(state(7));
  session.turn!.pick("go 2");
  expect(move).not.toHaveBeenCalled();
  session.turn!.confirm();
  session.turn!.confirm();
  await settle();
  expect(move.mock.calls).toEqual([
    ["t", "secret", { id: expect.any(String), version: 7, move: "go 2" }],
  ]);
  expect(session.turn!.selected).toBeNull();
});

test("a move that was not stored is sent again with the same id", async () => {
  move.mockRejectedValueOnce(new ApiError(503, "Not stored."));
  sessionAt(state(7)).turn!.make("go 1");
  await settle();
  expect(move).toHaveBeenCalledTimes(2);
  expect(move.mock.calls[1]).toEqual(move.mock.calls[0]);
});

test("a tap on an illegal move shows the refusal with its rule", async () => {
  move.mockRejectedValue(new ApiError(422, "That space is full.", "TK-23"));
  const session = sessionAt(state(7));
  session.turn!.pick("go 3");
  await settle();
  expect(session.turn!.refusal).toEqual({ message: "That space is full.", rule: "TK-23" });
  expect(move).toHaveBeenCalledOnce();
});

test.each([true, false])(
  "among people, a move that ends free undo waits for an answer: %s",
  async (goOn) => {
    const session = sessionAt(state(7, null));
    session.turn!.make("go 1");
    await settle();
    expect(move).not.toHaveBeenCalled();
    session.undoWarning.answer!(goOn);
    await settle();
    expect(move).toHaveBeenCalledTimes(goOn ? 1 : 0);
  },
);

const gestureAt = (session: TableSession) =>
  withEffects(() => new Gesture(() => ({ frame: session.shown, turn: session.turn })));

test.each([true, false])(
  "a gesture is asked about once, before any of it is sent: %s",
  async (goOn) => {
    undoWarning.mockImplementation(async (_id, _token, { then }) => ({
      warning: then ? "reveal" : null,
    }));
    const session = sessionAt(state(7, null));
    session.turn!.select("go 1");
    await settle();
    gestureAt(session).make(["go 1", "go 2"]);
    await settle();
    expect(move).not.toHaveBeenCalled();
    session.undoWarning.answer!(goOn);
    await settle();
    const whole = { id: expect.any(String), version: 7, move: "go 1", then: ["go 2"] };
    expect(move.mock.calls).toEqual(goOn ? [["t", "secret", whole]] : []);
    expect([session.turn!.selected, session.turn!.refusal]).toEqual([goOn ? null : "go 1", null]);
    expect(unsentMove("t")).toBeNull();
  },
);

/** Confirms a move whose request is never answered, as when the page is then reloaded. */
async function confirmAndReload() {
  move.mockReturnValueOnce(new Promise(() => {}));
  sessionAt(state(7)).turn!.make("go 1");
  await settle();
}

test.each([
  ["the table", () => sessionAt(state(7)).resume()],
  ["another page", sendAllUnsent],
])("a move that a reload cut off is sent with its id from %s", async (_, open) => {
  await confirmAndReload();
  open();
  await settle();
  expect(move.mock.calls).toEqual([move.mock.calls[0], move.mock.calls[0]]);
  expect(unsentMove("t")).toBeNull();
});

test("a move confirmed offline is still sent after going Home", async () => {
  move.mockRejectedValue(new ApiError(0, "No signal."));
  const session = sessionAt(state(7));
  session.turn!.make("go 1");
  await settle();
  session.leave();
  await settle();
  move.mockClear().mockResolvedValue(state(8));
  await settle();
  expect([move.mock.calls.length, unsentMove("t")]).toEqual([1, null]);
});

test("a kept move that the table has passed is said not to have been made", async () => {
  await confirmAndReload();
  move.mockRejectedValue(new ApiError(409, "The table has moved on."));
  vi.spyOn(backend, "table").mockResolvedValueOnce(state(9));
  sendAllUnsent();
  await settle();
  const session = sessionAt(state(9));
  session.resume();
  await settle();
  expect(session.failure).toBe("Your last move was not made. The table has moved on.");
  expect(unsentMove("t")).toBeNull();
});

test("a move whose warning was never answered is not sent, and the player is told", async () => {
  sessionAt(state(7, null)).turn!.make("go 1");
  await settle();
  sendAllUnsent();
  const session = sessionAt(state(7, null));
  session.resume();
  await settle();
  expect(move).not.toHaveBeenCalled();
  expect(session.failure).toContain("was not made");
});
