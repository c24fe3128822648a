/** Notes how much of a table the player has seen, to sum up the rest when they come back. */

import type { Feed } from "./feed.svelte";
import type { Missed } from "./recap";
import { settings } from "./settings.svelte";
import { recall, remember } from "./storage";

const AWAY_MS = 60_000;
const TICK_MS = 5000;

export class Absence implements Missed {
  from = $state<number | null>(null);
  #name: string;
  #returning = false;

  /** Make one while a component is being set up. */
  constructor(private feed: Feed) {
    this.#name = `seen.${feed.now.id}`;
    $effect(() => {
      void [feed.log, feed.online];
      void this.#look();
    });
    $effect(() => {
      const look = () => void this.#look();
      const timer = setInterval(look, TICK_MS);
      document.addEventListener("visibilitychange", look);
      return () => {
        clearInterval(timer);
        document.removeEventListener("visibilitychange", look);
      };
    });
  }

  dismiss(): void {
    this.from = null;
  }

  /** A gap between looks means a closed or hidden page, a sleeping device or a lost signal. */
  async #look(): Promise<void> {
    if (document.hidden || !this.feed.online || this.#returning) return;
    const last = recall<{ events: number; at: number }>(this.#name);
    if (last && Date.now() - last.at > AWAY_MS) {
      this.#returning = true;
      const caughtUp = await this.feed.refresh();
      this.#returning = false;
      if (!caughtUp) return;
      if (settings.recap && this.feed.log.length > last.events) this.from ??= last.events;
    }
    remember(this.#name, { events: this.feed.log.length, at: Date.now() });
  }
}
