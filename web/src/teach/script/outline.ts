/** The script for one table: the passages that apply, worded, in the explainer's order and timed. */

import type { Options, Passage } from "../../api/generated/payloads";
import type { Messages } from "../../i18n/messages.svelte";
import type { Edits, Writing } from "./edits";
import { arrange } from "./order";
import { withoutReadings } from "./readings";

/** An unhurried speaking pace, and the pause while everyone looks at what is pointed out. */
const WORDS_A_MINUTE = 140;
const JAPANESE_CHARACTERS_A_MINUTE = 300;
const MINUTES_A_CUE = 5 / 60;
const JAPANESE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー]/gu;

/** A passage or a house rule in the reader's language. What it does not have is empty. */
export interface WordedPassage {
  id: string;
  title: string;
  text: string;
  point: string;
  picture: string;
  /** When it comes up, if it can wait until then. */
  later: string;
  footnote: string;
  /** The explainer's own note. */
  note: string;
  houseRule: boolean;
  hidden: boolean;
}

export interface Part {
  id: string;
  title: string;
  passages: WordedPassage[];
}

interface Source {
  script: Passage[];
  text: Messages;
}

/** Every part that the table has, with its hidden passages too. */
export function wordParts({ script, text }: Source, values: Options, edits: Edits): Part[] {
  const say = text.translator();
  const words = (key: string) => (text.has(key) ? say(key, values).trim() : "");
  const applying = script.filter(
    ({ id, when }) =>
      Object.entries(when).every(([name, allowed]) => allowed.includes(values[name])) &&
      words(`passage-${id}`),
  );

  function word(id: string): WordedPassage[] {
    const passage = applying.find((each) => each.id === id);
    const rule = edits.houseRules.find((each) => each.id === id);
    if (!passage && !rule) return [];
    const ours = (attribute: string) => (passage ? words(`passage-${id}${attribute}`) : "");
    return [
      {
        id,
        // A house rule that was typed into one field only is all text.
        title: rule
          ? (rule.text.trim() && rule.title.trim()) || say("script-house-rule")
          : ours(".title"),
        text: rule ? rule.text.trim() || rule.title.trim() : ours(""),
        point: ours(".point"),
        picture: passage?.picture ?? "",
        later: ours(".later"),
        footnote: ours(".note"),
        note: edits.notes.find((note) => note.id === id)?.text ?? "",
        houseRule: !!rule,
        hidden: edits.hidden.includes(id),
      },
    ];
  }

  return [...arrange(script, edits)]
    .map(([id, ids]) => ({ id, title: words(`script-part-${id}`), passages: ids.flatMap(word) }))
    .filter(({ id, passages }) => passages.length || applying.some(({ part }) => part === id));
}

/** What is read before the game, and what is left for later by when it comes up. */
export function outline(parts: Part[], short: boolean) {
  const waits = (passage: WordedPassage) => short && !!passage.later;
  const shown = parts.map((part) => {
    const all = part.passages.filter(({ hidden, text }) => text && !hidden);
    const passages = all.filter((passage) => !waits(passage));
    return { ...part, passages, waiting: all.filter(waits), minutes: minutesOf(passages) };
  });
  const waiting = shown.flatMap((part) => part.waiting);
  return {
    parts: shown.filter(({ passages }) => passages.length),
    minutes: shown.reduce((sum, { minutes }) => sum + minutes, 0),
    later: [...new Set(waiting.map(({ later }) => later))].map((when) => ({
      when,
      passages: waiting.filter(({ later }) => later === when),
    })),
  };
}

export type Outline = ReturnType<typeof outline>;

/** The notes on passages that a later release has removed. */
export function orphanedNotes(script: Passage[], { notes }: Edits): Writing[] {
  return notes.filter((note) => !script.some(({ id }) => id === note.id));
}

/** Whole minutes, and at least one if anything is said. */
function minutesOf(passages: WordedPassage[]): number {
  const text = passages.map((passage) => withoutReadings(passage.text)).join(" ");
  const characters = text.match(JAPANESE)?.length ?? 0;
  const words = text.replace(JAPANESE, " ").match(/[\p{L}\p{N}][\p{L}\p{N}'’-]*/gu)?.length ?? 0;
  const minutes =
    characters / JAPANESE_CHARACTERS_A_MINUTE +
    words / WORDS_A_MINUTE +
    passages.filter(({ point }) => point).length * MINUTES_A_CUE;
  return passages.length && Math.max(1, Math.round(minutes));
}
