/**
 * A gesture is one choice that the rules split into several moves, such as a hex and then its tile.
 * A table takes them all at once, so that the gesture is warned of, stored and undone as one. In a
 * lesson or a review, this sends each of the moves when its decision comes.
 */

import { untrack } from "svelte";
import type { BoardFrame, Turn } from "./types";

/** What tells one position from the next. A shared screen may fetch the same one twice. */
export function positionKeyOf(frame: BoardFrame): unknown {
  return "version" in frame ? frame.version : frame.view;
}

export class Gesture {
  /** `moves[index]` is the one that answers `positionKey`. */
  #plan = $state.raw<{ positionKey: unknown; moves: string[]; index: number }>();

  /** Make one while a board is being set up. `table` gives its frame and turn as they are now. */
  constructor(private table: () => { frame: BoardFrame; turn: Turn | null }) {
    $effect(() => {
      const [{ turn }, positionKey] = [table(), this.positionKey];
      const plan = this.#plan;
      if (!plan || !turn) return;
      const index = this.#next;
      untrack(() => {
        if (index < 0) this.#plan = undefined;
        else if (plan.positionKey !== positionKey) this.#plan = { ...plan, positionKey, index };
        else turn.make(plan.moves[index]); // Ignored while an earlier move is on its way.
      });
    });
  }

  get positionKey(): unknown {
    return positionKeyOf(this.table().frame);
  }

  /** Whether the pending decision is one that the gesture answers. */
  get busy(): boolean {
    return this.#next >= 0;
  }

  make(moves: string[]): void {
    const { turn } = this.table();
    if (turn?.makeTogether) return turn.makeTogether(moves);
    turn?.select(null); // An old refusal would read as the refusal of this gesture.
    this.#plan = { positionKey: this.positionKey, moves, index: 0 };
  }

  /** The move for this position. The table has played any forced ones before it. */
  get #next(): number {
    const { turn } = this.table();
    const plan = this.#plan;
    if (!plan || !turn || turn.refusal) return -1;
    if (plan.positionKey === this.positionKey) return plan.index;
    return plan.moves.findIndex((move, n) => n > plan.index && turn.moves.includes(move));
  }
}
