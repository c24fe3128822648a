/** Finds things in an Age of Steam view. The view's types are generated from Python. */

import type { Stop, View } from "../../api/generated/age-of-steam";

export function stopOf(view: View, id: string): Stop {
  return view.stops.find((stop) => stop.id === id)!;
}

/** The message that says what an action does on this map. */
export function effectOf(view: View, action: string): string {
  return `does-${view.effects?.[action] ?? action}`;
}

/** A message about special links, which go by the name of sea links where all are ferries. */
export function linkMessage({ map }: View, key: string): string {
  return map.special_links.every(({ ferry }) => ferry) ? `${key}-at-sea` : key;
}

export function stopAt(view: View, hex: string): Stop | undefined {
  return view.stops.find((stop) => stop.hex === hex);
}
