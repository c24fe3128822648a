/** The rule reference as sections of entries. */

import type { Language } from "../api/generated/payloads";
import type { GuideContext } from "../board-kit/types";
import { settings } from "../storage/settings.svelte";
import { idsOf, type Guide } from "./guide";

export interface Entry {
  kind: "rule" | "term" | "card" | "answer";
  id: string;
  text: string;
  /** The name of a term or a card, or an answer's question. */
  name?: string;
  /** A term's name in the other language. */
  foreign?: string;
  /** The rule that a term or a card leads to. */
  rule?: string;
  pictured: boolean;
}

export interface Section {
  title: string;
  kind: Entry["kind"];
  entries: Entry[];
}

export function sectionsOf(
  guide: Guide,
  context: GuideContext,
  language: Language = settings.language,
): Section[] {
  const { say, options } = context;
  const pictured = (id: string) => guide.drawings?.pictured.includes(id) ?? false;
  const foreign = guide.text.translator([], language === "ja" ? "en" : "ja");

  const sections: Section[] = [{ title: say("rules"), kind: "rule", entries: [] }];
  for (const key of guide.text.keys) {
    const id = key.replace(/^rule-/, "");
    if (key.startsWith("heading-")) {
      sections.push({ title: say(key, options), kind: "rule", entries: [] });
    } else if (id !== key) {
      const text = say(key, options);
      sections.at(-1)!.entries.push({ kind: "rule", id, text, pictured: pictured(id) });
    }
  }
  const terms = idsOf(guide, "term-").filter((id) => guide.text.has(`term-${id}.meaning`));
  sections.push({
    title: say("glossary"),
    kind: "term",
    entries: terms.map((id) => {
      const name = say(`term-${id}`, options);
      return {
        kind: "term",
        id,
        name,
        foreign: foreign(`term-${id}`, options),
        text: name && say(`term-${id}.meaning`, options),
        rule: say(`term-${id}.rule`, options),
        pictured: pictured(id),
      };
    }),
  });
  for (const { title, cards } of guide.drawings?.cards(context) ?? []) {
    const entries = cards.map((card): Entry => ({ ...card, kind: "card", pictured: true }));
    sections.push({ title, kind: "card", entries });
  }
  const applies = ({ kind, text }: Entry) => kind === "card" || text.trim() !== "";
  return sections
    .map((each) => ({ ...each, entries: each.entries.filter(applies) }))
    .filter(({ entries }) => entries.length);
}

/** The entries that some ids name, followed by the rules that those lead to. */
export function entriesAbout(sections: Section[], ids: string[]): Entry[] {
  const all = sections.flatMap((section) => section.entries);
  const named = ids.flatMap((id) => all.filter((entry) => entry.id === id));
  const led = named.flatMap(({ rule }) => all.filter((entry) => entry.id === rule));
  return [...new Set([...named, ...led])];
}
