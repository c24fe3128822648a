import { recall, remember } from "./storage";

export type Language = "en" | "ja";

function browserLanguage(): Language {
  const known = navigator.languages.find((tag) => /^(en|ja)\b/i.test(tag));
  return known?.toLowerCase().startsWith("ja") ? "ja" : "en";
}

export const settings = $state({
  language: recall<Language>("language") ?? browserLanguage(),
  /** Show the others' moves with hardly a pause. */
  brisk: recall<boolean>("brisk") ?? false,
  sound: recall<boolean>("sound") ?? true,
  /** Warn before a move that ends free undo. */
  warn: recall<boolean>("warn") ?? true,
  /** Sum up what happened while the player was away. */
  recap: recall<boolean>("recap") ?? true,
});

export function change<Name extends keyof typeof settings>(
  name: Name,
  value: (typeof settings)[Name],
): void {
  settings[name] = value;
  remember(name, value);
}
