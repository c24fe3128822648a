/** Numbers and lengths of time as a reader sees them. */

import { settings } from "../storage/settings.svelte";

/** Writes a number with a true minus sign. */
export function formatNumber(number: number): string {
  return String(number).replace("-", "−");
}

/** A change, with its sign first: "+3", or with a unit "−£3". */
export function signed(number: number, unit = ""): string {
  return `${number < 0 ? "−" : "+"}${unit}${Math.abs(number)}`;
}

const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

/** A length of time in its largest whole unit, such as "3 days". */
export function formatDuration(seconds: number, unitDisplay: "long" | "narrow" = "long"): string {
  const [unit, size] = Object.entries(UNITS).find(([, size]) => seconds >= size) ?? ["second", 1];
  const format = new Intl.NumberFormat(settings.language, { style: "unit", unit, unitDisplay });
  return format.format(Math.floor(seconds / size));
}
