import { flushSync } from "svelte";
import { expect, test } from "vitest";
import type { TableMessage } from "../../src/api/generated/payloads";
import { LatestNote } from "../../src/table/latestNote.svelte";
import { TableUpdates } from "../../src/table/updates.svelte";
import { withEffects } from "../support/table.svelte";

function wholeState(version: number, ...keys: string[]) {
  const notes = keys.map((key, number) => ({ key, number, values: {} }));
  return { version, notes, log: [], view: {}, seats: [], options: {} } as unknown as TableMessage;
}

test("a note is shown once, however often an undo or a reconnection brings it again", () => {
  const updates = new TableUpdates(wholeState(0, "joined"), null);
  const latest = withEffects(
    () =>
      new LatestNote(
        () => updates.notes,
        ({ key }) => key !== "undo-free",
      ),
  );
  const shownAfter = (version: number, ...keys: string[]) => {
    updates.receive(wholeState(version, "joined", ...keys));
    flushSync();
    return latest.note;
  };
  expect(shownAfter(1)).toBeUndefined();
  const refusal = shownAfter(2, "undo-refused");
  expect(refusal?.key).toBe("undo-refused");
  expect(shownAfter(3, "undo-refused")).toBe(refusal);
  expect(shownAfter(4, "undo-refused", "undo-free")).toBeUndefined();
});
