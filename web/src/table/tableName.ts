/** The name that a host may give a table. */

import type { Translate } from "../i18n/messages.svelte";

export const MAX_TABLE_NAME_LENGTH = 40;

/** The game's title, after the table's name if it has one. */
export function tableTitle(name: string | undefined, say: Translate): string {
  return name ? `${name} · ${say("title")}` : say("title");
}
