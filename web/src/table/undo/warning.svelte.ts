/** The warning before a move that ends free undo. */

import { backend } from "../../api";
import type { TableMessage, WarningReply } from "../../api/generated/payloads";
import { say } from "../../i18n/messages.svelte";
import { settings } from "../../storage/settings.svelte";

type Warning = WarningReply["warning"];

export class UndoWarning {
  /** Set while the player is being asked whether to go on. */
  answer = $state<((goOn: boolean) => void) | null>(null);

  #known = $state.raw<{ name: string; warning: Warning } | null>(null);
  #latest = "";

  /** Asks whether a selected move would end free undo. */
  async check(position: TableMessage, token: string | null, move: string): Promise<Warning> {
    if (!warningsApply(position)) return null;
    const name = (this.#latest = keyOf(position, move));
    const { id, version } = position;
    const asked = backend.undoWarning(id, token, version, move);
    const warning = (await asked.catch(() => null))?.warning;
    if (warning !== undefined && name === this.#latest) this.#known = { name, warning };
    return warning ?? null;
  }

  warningFor(position: TableMessage, move: string | null): string | undefined {
    const known = this.#known?.name === keyOf(position, move) && this.#known.warning;
    return known ? say(`warning-${known}`) : undefined;
  }

  /**
   * Whether to make a move. The player is asked first if it reveals something and has shown no
   * warning yet.
   */
  async mayProceed(position: TableMessage, token: string | null, move: string): Promise<boolean> {
    if (!warningsApply(position) || this.#known?.name === keyOf(position, move)) return true;
    const reveals = (await this.check(position, token, move)) === "reveal";
    const goOn = !reveals || (await new Promise<boolean>((answer) => (this.answer = answer)));
    this.answer = this.#known = null;
    return goOn;
  }
}

/** Against bots alone, undo is always free. */
function warningsApply(position: TableMessage): boolean {
  return settings.warn && position.seats.filter((seat) => seat.owned && !seat.bot).length > 1;
}

function keyOf(position: TableMessage, move: string | null): string {
  return `${position.version} ${move}`;
}
