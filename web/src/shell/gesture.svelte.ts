/** Sends the several small moves of one confirmed gesture, each when its decision comes. */

import { untrack } from "svelte";
import type { Turn } from "./types";

/** Call while a board is being set up. `now` gives its view and turn as they are. */
export function gestures(now: () => { view: unknown; turn: Turn | null }) {
  let rest = $state.raw<{ after: unknown; moves: string[] } | null>(null);

  $effect(() => {
    const { view, turn } = now();
    if (!rest || !turn || view === rest.after) return;
    const [move, ...moves] = rest.moves;
    // If it is not listed, the table has made it for us or the game has gone another way.
    const listed = turn.moves.includes(move);
    rest = listed ? { after: view, moves } : null;
    if (listed) untrack(() => turn.make(move));
  });

  return {
    /** Whether later parts of a gesture are still being sent. */
    get busy(): boolean {
      return rest !== null && now().turn?.selected === null && !now().turn?.refusal;
    },
    make([first, ...moves]: string[]): void {
      rest = { after: now().view, moves };
      now().turn?.make(first);
    },
  };
}
