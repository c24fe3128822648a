/** Finds things in an Age of Steam view. The view's types are generated from Python. */

import type { Stop, View } from "../../api/generated/age-of-steam";

export function stopOf(view: View, id: string): Stop {
  return view.stops.find((stop) => stop.id === id)!;
}

export function stopAt(view: View, hex: string): Stop | undefined {
  return view.stops.find((stop) => stop.hex === hex);
}
