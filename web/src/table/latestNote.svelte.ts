/** Picks the note to show over the table. Each is shown once, when it arrives. */

import { untrack } from "svelte";
import type { Note } from "../api/generated/payloads";

export class LatestNote {
  note = $state.raw<Note>();

  /** Make one while a component is being set up. The notes that are there by then are old. */
  constructor(notes: () => Note[], worthShowing: (note: Note) => boolean) {
    let last = untrack(notes).at(-1)?.number ?? -1;
    $effect(() => {
      const arrived = notes().filter((note) => note.number > last);
      last = notes().at(-1)?.number ?? -1;
      if (arrived.length) this.note = untrack(() => arrived.findLast(worthShowing));
    });
  }
}
