/** The warning before a move that ends free undo. */

import { api } from "./api";
import { settings } from "./settings.svelte";
import type { Position } from "./types";
import { say } from "./words.svelte";

type Warning = "reveal" | "turn" | null;

export class UndoLine {
  /** Set while the player is being asked whether to go on. */
  answer = $state<((goOn: boolean) => void) | null>(null);

  #known = $state.raw<{ name: string; warning: Warning } | null>(null);
  #latest = "";

  /** Find out about a move that has been selected. */
  async look(position: Position, token: string | null, move: string): Promise<Warning> {
    if (!wanted(position)) return null;
    const name = (this.#latest = nameOf(position, move));
    const { id, version } = position;
    const asked = api<{ warning: Warning }>(`tables/${id}/warning`, token, { version, move });
    const warning = (await asked.catch(() => null))?.warning;
    if (warning !== undefined && name === this.#latest) this.#known = { name, warning };
    return warning ?? null;
  }

  warningFor(position: Position, move: string | null): string | undefined {
    const known = this.#known?.name === nameOf(position, move) && this.#known.warning;
    return known ? say(`warning-${known}`) : undefined;
  }

  /** Whether to make a move. One that reveals, and has shown no warning yet, is asked about. */
  async cross(position: Position, token: string | null, move: string): Promise<boolean> {
    if (!wanted(position) || this.#known?.name === nameOf(position, move)) return true;
    const reveals = (await this.look(position, token, move)) === "reveal";
    const goOn = !reveals || (await new Promise<boolean>((answer) => (this.answer = answer)));
    this.answer = this.#known = null;
    return goOn;
  }
}

/** Against bots alone, undo is always free. */
function wanted(position: Position): boolean {
  return settings.warn && position.seats.filter((seat) => seat.owned && !seat.bot).length > 1;
}

function nameOf(position: Position, move: string | null): string {
  return `${position.version} ${move}`;
}
