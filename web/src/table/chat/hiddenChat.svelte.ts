/** Fetches the chat that spectators are not sent, for a host or players who watch as spectators. */

import { backend } from "../../api";
import type { Note } from "../../api/generated/payloads";
import type { TableSession } from "../session.svelte";

/** Call it while a component is being set up. */
export function followHiddenChat({ id, token, watchingToken, updates }: TableSession): void {
  if (!backend.hosted || !token || watchingToken) return;
  const everHidden = $derived(
    updates.now.chat_hidden || updates.notes.some(({ key }) => key === "chat-shown"),
  );
  /** It grows with each change that is not a move. */
  const changes = $derived(updates.now.revision - updates.now.version);
  let fetched = $state.raw<Note[]>([]);

  $effect(() => {
    if (!everHidden || !updates.online || changes < 0) return;
    // After a failure, the next line or the next connection brings what was missed.
    backend.notes(id, token).then(
      ({ notes }) => (fetched = notes),
      () => {},
    );
  });

  $effect(() => {
    const known = new Set(updates.notes.map(({ number }) => number));
    const more = fetched.filter(({ number }) => !known.has(number));
    if (more.length)
      updates.notes = [...updates.notes, ...more].sort((a, b) => a.number - b.number);
  });
}
