/** A finished sheet as a log of plays takes it. */

import type { GameInfo, SheetLayout, SheetScore } from "../../api/generated/payloads";
import type { Messages } from "../../i18n/messages.svelte";
import { boardOf, type PlayResult } from "../../table/bgStats";
import type { Sheet } from "./sheet.svelte";

export function playResult(
  game: GameInfo,
  sheet: Sheet,
  layout: SheetLayout,
  { scores, places }: SheetScore,
  text: Messages,
): PlayResult {
  // Maps and roles go in English, so that the log has one name for each.
  const [say, english] = [text.translator(), text.translator([], "en")];
  const roles = layout.fields.find((field) => field.is_role);
  return {
    id: sheet.now.id,
    ended: new Date(sheet.now.changed),
    board: boardOf(game, layout.options, english),
    players: scores.map((score, seat) => {
      const name = sheet.now.names[seat]?.trim();
      const role = roles?.choices.find(({ id }) => id === sheet.entry(roles.id, seat));
      return {
        name: name || say("name", { seat }),
        named: Boolean(name),
        score,
        place: places[seat],
        role: role && english(String(role.shows)),
      };
    }),
  };
}
