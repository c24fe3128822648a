import type { Language } from "../api/generated/payloads";
import { readStored, writeStored } from "./local";

function browserLanguage(): Language {
  const known = navigator.languages.find((tag) => /^(en|ja)\b/i.test(tag));
  return known?.toLowerCase().startsWith("ja") ? "ja" : "en";
}

export const settings = $state({
  language: readStored<Language>("language") ?? browserLanguage(),
  /** Show the others' moves with hardly a pause. */
  brisk: readStored<boolean>("brisk") ?? false,
  sound: readStored<boolean>("sound") ?? true,
  /** Warn before a move that ends free undo. */
  warn: readStored<boolean>("warn") ?? true,
  /** Sum up what happened while the player was away. */
  recap: readStored<boolean>("recap") ?? true,
});

export function changeSetting<Name extends keyof typeof settings>(
  name: Name,
  value: (typeof settings)[Name],
): void {
  settings[name] = value;
  writeStored(name, value);
}
