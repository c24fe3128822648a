/** Notes how much of a table the player has seen, to step through the rest when they come back. */

import { tick } from "svelte";
import { readStored, writeStored } from "../storage/local";
import { settings } from "../storage/settings.svelte";
import type { TableUpdates } from "./updates.svelte";

const AWAY_MS = 60_000;
const TICK_MS = 5000;

export class MissedEvents {
  #name: string;
  #returning = false;

  /** Make one while a component is being set up. `show` is given where the unseen events begin. */
  constructor(
    private updates: TableUpdates,
    private show: (from: number) => void,
  ) {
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
      await tick();
      if (settings.recap && this.updates.log.length > last.events) this.show(last.events);
    }
    writeStored(this.#name, { events: this.updates.log.length, at: Date.now() });
  }
}
