/** The warning before a move that ends free undo. */

import { backend } from "../../api";
import type { TableMessage, WarningReply, WarningRequest } from "../../api/generated/payloads";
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
    const warning = await ask(position, token, [move]);
    if (warning !== undefined && name === this.#latest) this.#known = { name, warning };
    return warning ?? null;
  }

  warningFor(position: TableMessage, move: string | null): string | undefined {
    const known = this.#known?.name === keyOf(position, move) && this.#known.warning;
    return known ? say(`warning-${known}`) : undefined;
  }

  /**
   * Whether to make a gesture's moves. The player is asked, before the first, if any of them reveals
   * something and no warning has said so yet.
   */
  async mayProceed(position: TableMessage, token: string | null, moves: string[]) {
    if (!warningsApply(position)) return true;
    const shown = this.#known?.name === keyOf(position, moves[0]) ? this.#known : null;
    if (shown && (moves.length === 1 || shown.warning === "reveal")) return true;
    const reveals = (await ask(position, token, moves)) === "reveal";
    const goOn = !reveals || (await new Promise<boolean>((answer) => (this.answer = answer)));
    this.answer = null;
    return goOn;
  }
}

/** Gives `undefined` if the backend cannot say. */
async function ask({ id, version }: TableMessage, token: string | null, moves: string[]) {
  const asked = backend.undoWarning(id, token, gestureRequest(version, moves));
  return (await asked.catch(() => null))?.warning;
}

export function gestureRequest(version: number, [move, ...then]: string[]): WarningRequest {
  return then.length ? { version, move, then } : { version, move };
}

/** Against bots alone, undo is always free. */
function warningsApply(position: TableMessage): boolean {
  return settings.warn && position.seats.filter((seat) => seat.owned && !seat.bot).length > 1;
}

function keyOf(position: TableMessage, move: string | null): string {
  return `${position.version} ${move}`;
}
