/** The two actions of a stop, in pictures and words. */

import type { View } from "../../../api/generated/tokaido";
import type { Translate } from "../../../i18n/messages.svelte";

/** A stop's usual action and then its new one. There are none at an inn or without Crossroads. */
export function actionsAt(view: View, stop: string): string[] {
  return view.crossroads?.actions_at[stop] ?? [];
}

const isUsual = (view: View, stop: string, action: string) => actionsAt(view, stop)[0] === action;

/** The usual action has the emblem of its stop. */
export function actionPicture(view: View, stop: string, action: string): string {
  return isUsual(view, stop, action) ? `stop/${stop}` : `action/${action}`;
}

/** What an action is in the reference. */
export function actionTopic(view: View, stop: string, action: string): string {
  return isUsual(view, stop, action) ? stop : action;
}

export function actionName(stop: string, action: string, say: Translate): string {
  return say(action === "panorama" ? `stop-${stop}` : `action-${action}`);
}

/** How many cards an action's stack has left. Most actions have no stack. */
export function cardsLeft(view: View, action: string): number | undefined {
  return (view.crossroads?.stacks as Record<string, number> | undefined)?.[action];
}

/** The new action of a kind of stop, unless its stack has run out. */
export function newActionAt(view: View, stop: string): string | undefined {
  const action = actionsAt(view, stop).at(1);
  return action && cardsLeft(view, action) !== 0 ? action : undefined;
}
