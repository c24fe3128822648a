/** Small helps for forms. */

import { settings } from "./settings.svelte";

/** The Enter that settles a Japanese word must not also send the form. */
export function settleWord(event: KeyboardEvent): void {
  const composing = event.isComposing || event.keyCode === 229;
  if (event.key === "Enter" && composing) event.preventDefault();
}

const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

/** A length of time in its largest whole unit, such as "3 days". */
export function span(seconds: number, unitDisplay: "long" | "narrow" = "long"): string {
  const [unit, size] = Object.entries(UNITS).find(([, size]) => seconds >= size) ?? ["second", 1];
  const format = new Intl.NumberFormat(settings.language, { style: "unit", unit, unitDisplay });
  return format.format(Math.floor(seconds / size));
}
