/** Notes how much of a table the player has seen, to sum up the rest when they come back. */

import type { RecapSource } from "../board-kit/log/recapContext";
import { readStored, writeStored } from "../storage/local";
import { settings } from "../storage/settings.svelte";
import type { TableUpdates } from "./updates.svelte";

const AWAY_MS = 60_000;
const TICK_MS = 5000;

export class MissedEvents implements RecapSource {
  from = $state<number | null>(null);
  #name: string;
  #returning = false;

  /** Make one while a component is being set up. */
  constructor(private updates: TableUpdates) {
    this.#name = `seen.${updates.now.id}`;
    $effect(() => {
      void [updates.log, updates.online];
      void this.#recordVisit();
    });
    $effect(() => {
      const refreshSeen = () => void this.#recordVisit();
      const timer = setInterval(refreshSeen, TICK_MS);
      document.addEventListener("visibilitychange", refreshSeen);
      return () => {
        clearInterval(timer);
        document.removeEventListener("visibilitychange", refreshSeen);
      };
    });
  }

  dismiss(): void {
    this.from = null;
  }

  /**
   * A long gap between visits means a closed or hidden page, a sleeping device or a lost signal.
   */
  async #recordVisit(): Promise<void> {
    if (document.hidden || !this.updates.online || this.#returning) return;
    const last = readStored<{ events: number; at: number }>(this.#name);
    if (last && Date.now() - last.at > AWAY_MS) {
      this.#returning = true;
      const caughtUp = await this.updates.refresh();
      this.#returning = false;
      if (!caughtUp) return;
      if (settings.recap && this.updates.log.length > last.events) this.from ??= last.events;
    }
    writeStored(this.#name, { events: this.updates.log.length, at: Date.now() });
  }
}
