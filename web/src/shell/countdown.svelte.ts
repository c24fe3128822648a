/** A table's clock, counted down here between messages. */

import type { Feed } from "./feed.svelte";

const TICK_MS = 250;

export class Countdown {
  /** Whole seconds left of this turn. */
  left = $state(Infinity);

  /** Make one while a component is being set up. */
  constructor(feed: Feed) {
    $effect(() => {
      const { clock } = feed.now;
      if (!clock) return;
      const tick = () => {
        const gone = clock.running ? (Date.now() - feed.heardAt) / 1000 : 0;
        this.left = Math.max(0, Math.ceil(clock.left - gone));
      };
      tick();
      const timer = setInterval(tick, TICK_MS);
      return () => clearInterval(timer);
    });
  }
}
