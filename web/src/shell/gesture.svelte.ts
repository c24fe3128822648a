/** Sends the several small moves of one confirmed gesture, each when its decision comes. */

import { untrack } from "svelte";
import type { Turn } from "./types";

export class Gesture {
  /** `moves[index]` is the one that answers `view`. */
  #plan = $state.raw<{ view: unknown; moves: string[]; index: number }>();

  /** Make one while a board is being set up. `table` gives its view and turn as they are now. */
  constructor(private table: () => { view: unknown; turn: Turn | null }) {
    $effect(() => {
      const { view, turn } = table();
      const plan = this.#plan;
      if (!plan || !turn) return;
      const index = this.#next;
      untrack(() => {
        if (index < 0) this.#plan = undefined;
        else if (plan.view !== view) this.#plan = { ...plan, view, index };
        else turn.make(plan.moves[index]); // Ignored while an earlier move is on its way.
      });
    });
  }

  /** Whether the pending decision is one that the gesture answers. */
  get busy(): boolean {
    return this.#next >= 0;
  }

  make(moves: string[]): void {
    const { view, turn } = this.table();
    turn?.select(null); // An old refusal would read as the refusal of this gesture.
    this.#plan = { view, moves, index: 0 };
  }

  /** The move for this position. The table has played any forced ones before it. */
  get #next(): number {
    const { view, turn } = this.table();
    const plan = this.#plan;
    if (!plan || !turn || turn.refusal) return -1;
    if (plan.view === view) return plan.index;
    return plan.moves.findIndex((move, n) => n > plan.index && turn.moves.includes(move));
  }
}
