import { expect, onTestFinished, test, vi } from "vitest";
import { backend } from "../../src/api";
import type { ReviewPart } from "../../src/api/generated/payloads";
import { reviewOf } from "../../src/teach/review/review.svelte";

test("a review that is left and opened again goes on from where it had come", async () => {
  const part = { parts: 4, decisions: [] } as unknown as ReviewPart;
  const asked = vi.spyOn(backend, "review").mockResolvedValue(part);
  onTestFinished(() => asked.mockRestore());

  const left = await reviewOf("one game", 0, false);
  const running = left.run();
  left.stop();
  await running;
  expect(left.finished).toBe(false);
  await reviewOf("one game", 1, false);
  const again = await reviewOf("one game", 0, false);
  await again.run();
  expect(again.finished).toBe(true);
  const ofSeat = asked.mock.calls.filter(([, seat]) => seat === 0);
  expect(ofSeat.map(([, , number]) => number)).toEqual([0, 1, 2, 3]);
  expect((await reviewOf("another game", 0, false)).finished).toBe(false);
});
