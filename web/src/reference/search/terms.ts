/** Turns text into the terms that are indexed and searched for. */

import { eng } from "stopword";
import type { Synonyms } from "./synonyms";
import {
  atomsOf,
  clausesOf,
  fold,
  foldKatakana,
  JAPANESE,
  KANJI,
  rowsOf,
  stemOf,
  toKatakana,
} from "./text";
import FILLERS from "./words/fillers.txt?raw";

/**
 * A `common` word is a stop word or a number. A `meaning` stands for every synonym of a phrase, and
 * an `inner` one is of a phrase within a longer one. A `pair` is two neighbouring words or meanings.
 * Japanese is also cut into single `kanji` and into `bigram`s, which find what word splitting
 * misses. A bigram with hiragana is an `ending`.
 */
export type Kind = "word" | "common" | "meaning" | "inner" | "pair" | "kanji" | "bigram" | "ending";

/** Is given each term. `share` is below 1 for one of several meanings of a phrase. */
export type Collect = (term: string, kind: Kind, share: number) => void;

export const STOP_WORDS = new Set(
  [...eng, ...rowsOf(FILLERS).flat()].flatMap((word) => [word, stemOf(word)]),
);

const segmenter = new Intl.Segmenter("ja", { granularity: "word" });
const splitRuns = new Map<string, string[]>();

/** The words of a run of kanji or of katakana. The splitter is unreliable on hiragana. */
function wordsOfRun(run: string): string[] {
  if (!splitRuns.has(run)) {
    const parts = Array.from(segmenter.segment(run), ({ segment }) => foldKatakana(segment));
    // It cuts a loanword that it does not know into scraps.
    const scraps = !KANJI.test(run) && parts.some((part) => part.length < 2);
    splitRuns.set(run, scraps ? [foldKatakana(run)] : parts);
  }
  return splitRuns.get(run)!;
}

function japaneseWords(clause: string): string[] {
  // A name or a search word in hiragana alone is the same word as in katakana.
  const text = /^[ぁ-ゖー]{2,10}$/.test(clause.trim()) ? toKatakana(clause) : clause;
  return (text.match(/\p{sc=Han}+|[ァ-ヶ][ァ-ヶー]+/gu) ?? []).flatMap(wordsOfRun);
}

export function collectTerms(text: string, synonyms: Synonyms, collect: Collect): void {
  for (const clause of clausesOf(fold(text))) {
    const atoms = atomsOf(clause);
    /** What stands for each word in a pair, at the place of its first atom. */
    const units: string[][] = [];
    for (const [place, atom] of atoms.entries()) {
      if (JAPANESE.test(atom)) {
        collectCharacter(atom, atoms[place + 1] ?? "", collect);
      } else if (STOP_WORDS.has(atom) || /^(\d+|.)$/.test(atom)) {
        collect(atom, "common", 1);
      } else {
        collect(atom, "word", 1);
        units[place] = [atom];
      }
    }
    // The Harvester has the same stem as a harvest, so such a name is also kept whole.
    for (const name of clause.match(/[a-z]{5,}[eo]r(?=s?\b)/g) ?? []) {
      if (stemOf(name) !== name && !STOP_WORDS.has(name)) collect(name, "word", 1);
    }
    for (const word of japaneseWords(clause))
      collect(word, STOP_WORDS.has(word) ? "common" : "word", 1);
    for (const { start, end, meanings, inner } of synonyms.matches(atoms)) {
      const terms = meanings.map((meaning) => `#${meaning}`);
      for (const term of terms) collect(term, inner ? "inner" : "meaning", terms.length ** -0.5);
      if (inner) continue;
      for (let place = start; place < end; place++) delete units[place];
      units[start] = terms;
    }
    collectPairs(units.filter(Boolean), collect);
  }
}

function collectCharacter(character: string, next: string, collect: Collect): void {
  if (KANJI.test(character)) collect(`~${character}`, "kanji", 1);
  if (!JAPANESE.test(next)) return;
  const both = character + next;
  collect(`~${both}`, /[ぁ-ゖ]/.test(both) ? "ending" : "bigram", 1);
}

function collectPairs(units: string[][], collect: Collect): void {
  for (let place = 1; place < units.length; place++) {
    const [before, after] = [units[place - 1], units[place]];
    const share = (before.length * after.length) ** -0.5;
    for (const one of before) {
      for (const other of after)
        collect(one < other ? `${one}+${other}` : `${other}+${one}`, "pair", share);
    }
  }
}
