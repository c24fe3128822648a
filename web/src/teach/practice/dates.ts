import { settings } from "../../storage/settings.svelte";

/** A day in the reader's language, such as "Thursday, March 5". */
export function formatDay(time: number): string {
  const parts = { weekday: "long", month: "long", day: "numeric" } as const;
  return new Intl.DateTimeFormat(settings.language, parts).format(time);
}
