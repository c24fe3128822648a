/** The cards to lay out for each decision that Crossroads adds. */

import type { Preview, View } from "../../../api/generated/tokaido";
import type { Translate } from "../../../i18n/messages.svelte";
import type { Card } from "../dock/card";
import { actionName, actionPicture, actionsAt, actionTopic, cardsLeft } from "./actions";

type Previews = Record<string, Partial<Preview>>;

export function crossroadsCards(view: View, previews: Previews, say: Translate): Card[] {
  const { crossroads } = view;
  if (!crossroads) return [];
  const { stop } = view.road[view.pawns[view.pawn].space];
  const plain = (move: string, name: string): Card => ({ move, name: say(name), pictures: [] });
  const card = (verb: string, kind: string, id: string, effect = id): Card => ({
    move: `${verb} ${id}`,
    name: say(`${kind}-${id}`),
    about: id,
    note: say(`effect-${effect}`),
    wordy: true,
    pictures: [`${kind}/${id}`],
  });
  const action = (id: string): Card => {
    const count = cardsLeft(view, id);
    const left = count === undefined ? "" : say("cards-left", { count });
    return {
      move: `choose ${id}`,
      name: actionName(stop, id, say),
      about: actionTopic(view, stop, id),
      note: crossroads.actions_taken.includes(id) ? say("action-done") : say(`brings-${id}`) + left,
      wordy: true,
      gain: previews[`choose ${id}`],
      pictures: [actionPicture(view, stop, id)],
    };
  };

  switch (view.step) {
    case "choose":
      return [
        ...actionsAt(view, stop).map(action),
        ...(crossroads.actions_taken.length
          ? [plain("choose nothing", "move-choose-nothing")]
          : []),
      ];
    case "wager":
      return [
        {
          ...plain("choose gamble", "move-wager"),
          about: "die",
          note: say("brings-wager"),
          wordy: true,
          pictures: ["action/gamble"],
        },
        plain("choose nothing", "move-wager-nothing"),
      ];
    case "amulet":
    case "calligraphy":
      if (!crossroads.looking_at.length) return [];
      return [
        ...crossroads.looking_at.map((id) => card("take", view.step, id)),
        plain("take nothing", "move-take-nothing"),
      ];
    case "legend":
      return [
        ...crossroads.legends.map(({ id, sort, price }) => ({
          ...card("take", "legend", id, sort),
          coins: price,
        })),
        plain("take nothing", "move-take-nothing"),
      ];
    case "vitality":
      return [
        ...("use vitality" in previews ? [card("use", "amulet", "vitality")] : []),
        plain("use nothing", "move-use-nothing"),
      ];
    default:
      return [];
  }
}
