/** The rule reference as sections of entries, and searching them. */

import type { GuideContext } from "../board-kit/types";
import { settings } from "../storage/settings.svelte";
import { idsOf, type Guide } from "./guide";

export interface Entry {
  kind: "rule" | "term" | "card";
  id: string;
  text: string;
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

export function sectionsOf(guide: Guide, context: GuideContext): Section[] {
  const { say, options } = context;
  const pictured = (id: string) => guide.drawings?.pictured.includes(id) ?? false;
  const foreign = guide.text.translator([], settings.language === "ja" ? "en" : "ja");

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
  return keep(sections, (entry) => entry.kind === "card" || entry.text.trim() !== "");
}

/** The entries that hold every word of a query. */
export function search(sections: Section[], query: string): Section[] {
  const wanted = plain(query).split(/\s+/);
  return keep(sections, ({ id, name, foreign, text }, { title }) => {
    const all = plain([id, name, foreign, text, title].join(" "));
    return wanted.every((word) => all.includes(word));
  });
}

/** The entries that some ids name, followed by the rules that those lead to. */
export function entriesAbout(sections: Section[], ids: string[]): Entry[] {
  const all = sections.flatMap((section) => section.entries);
  const named = ids.flatMap((id) => all.filter((entry) => entry.id === id));
  const led = named.flatMap(({ rule }) => all.filter((entry) => entry.id === rule));
  return [...new Set([...named, ...led])];
}

function keep(sections: Section[], wanted: (entry: Entry, section: Section) => boolean): Section[] {
  return sections
    .map((each) => ({ ...each, entries: each.entries.filter((entry) => wanted(entry, each)) }))
    .filter(({ entries }) => entries.length);
}

/** Without regard to case, width, or katakana against hiragana. */
function plain(text: string): string {
  const hiragana = (kana: string) => String.fromCharCode(kana.charCodeAt(0) - 0x60);
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, hiragana);
}
