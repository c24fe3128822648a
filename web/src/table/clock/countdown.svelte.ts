/** A table's clock, counted down here between messages. */

import type { TableUpdates } from "../updates.svelte";

const TICK_MS = 250;

export class Countdown {
  /** Whole seconds left of this turn. */
  left = $state(Infinity);

  /** Make one while a component is being set up. */
  constructor(updates: TableUpdates) {
    $effect(() => {
      const { clock } = updates.now;
      if (!clock) return;
      const tick = () => {
        const gone = clock.running ? (Date.now() - updates.receivedAt) / 1000 : 0;
        this.left = Math.max(0, Math.ceil(clock.left - gone));
      };
      tick();
      const timer = setInterval(tick, TICK_MS);
      return () => clearInterval(timer);
    });
  }
}
