/** The text by which each topic, and each rule with all that is said about it, is found. */

import type { Language } from "../../api/generated/payloads";
import { optional, type Subject, type Topic } from "./topics";

/** `title` is a name or a question. `words` are search words, and `notes` matter least. */
export type Document = Record<"title" | "words" | "text" | "notes", string[]>;

export function documentsOf(subject: Subject, topics: Topic[], language: Language) {
  const { guide } = subject;
  const say = guide.text.translator([], language);
  const byTopic = topics.map(({ entry, section, options, elsewhere = "" }, place): Document => {
    const { kind, id, name = "", foreign = "", text } = entry;
    const about = (prefix: string) =>
      kind === "rule" ? optional(guide, say, `${prefix}-${id}`, options) : "";
    const opens = kind === "rule" && !elsewhere && topics[place - 1]?.section !== section;
    return {
      title: [name, foreign],
      // A question about a whole section should find where it begins.
      words: [about("words"), opens ? section : ""],
      text: [text],
      notes: [
        kind === "answer" ? "" : section,
        elsewhere,
        about("differs"),
        about("reconstructed"),
      ],
    };
  });

  const byRule = new Map<string, Document>();
  const of = (rule: string) => {
    if (!byRule.has(rule)) byRule.set(rule, { title: [], words: [], text: [], notes: [] });
    return byRule.get(rule)!;
  };
  const seen = new Set<string>();
  for (const [place, { entry, rules }] of topics.entries()) {
    const { title, words, text, notes } = byTopic[place];
    const name = `${entry.kind} ${entry.id}`;
    if (seen.has(name) || !rules.length) continue;
    seen.add(name);
    const [closest, ...others] = rules.map(of);
    if (entry.kind === "rule") {
      closest.words.push(...words);
      closest.text.push(...text);
      closest.notes.push(...notes);
    } else if (entry.kind !== "card") {
      closest.title.push(...title);
      closest.notes.push(...text);
      for (const other of others) other.notes.push(...title);
    }
  }
  return { byTopic, byRule };
}
