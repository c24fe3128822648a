import { beforeEach, expect, test, vi } from "vitest";
import { backend } from "../../src/api";
import { ApiError } from "../../src/api/errors";
import type { TableMessage } from "../../src/api/generated/payloads";
import { TableSession } from "../../src/table/session.svelte";
import { NO_CREDENTIALS } from "../../src/table/tokens";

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
