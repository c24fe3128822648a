/** Cuts English and Japanese into clauses and atoms: an English stem, or one Japanese character. */

import { stemmer } from "stemmer";

export const JAPANESE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
export const KANJI = /\p{sc=Han}/u;

const KANA_OFFSET = "ア".charCodeAt(0) - "あ".charCodeAt(0);
const shifted = (kana: string, by: number) => String.fromCharCode(kana.charCodeAt(0) + by);

export const toKatakana = (text: string) =>
  text.replace(/[ぁ-ゖ]/g, (kana) => shifted(kana, KANA_OFFSET));
export const toHiragana = (text: string) =>
  text.replace(/[ァ-ヶ]/g, (kana) => shifted(kana, -KANA_OFFSET));

/** Text without width, case, accents, apostrophes and the readings of names. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’`《》]/g, "")
    .normalize("NFC")
    .toLowerCase();
}

/** One spelling for katakana that is written in several ways, as ウェイター and ウエイタ are. */
export function foldKatakana(text: string): string {
  return text
    .replaceAll("ー", "")
    .replace(/[ァィゥェォ]/g, (small) => shifted(small, 1))
    .replace(/ヴ([アイエオ]?)/g, (_, vowel) =>
      vowel ? "バビベボ"["アイエオ".indexOf(vowel)] : "ブ",
    );
}

export function clausesOf(folded: string): string[] {
  return folded.split(/[,.;:!?()\n、。「」]+/).filter((clause) => clause.trim());
}

const stems = new Map<string, string>();

export function stemOf(word: string): string {
  if (!stems.has(word)) {
    // The stemmer knows only American endings, and would make an engine of an engineer.
    const american = word.replace(/(?<=.{4})is(?=e|ing|ation)/, "iz");
    stems.set(word, /eers?$/.test(word) ? word.replace(/s$/, "") : stemmer(american));
  }
  return stems.get(word)!;
}

export function atomsOf(clause: string): string[] {
  const atoms = foldKatakana(clause).match(/[a-z]+|\d+|[$£\p{L}]/gu) ?? [];
  return atoms.map((atom) => (atom.length > 2 ? stemOf(atom) : atom));
}

/** The lines of a word list, without its comments, each cut at its commas. */
export function rowsOf(list: string): string[][] {
  const lines = fold(list).split("\n");
  const rows = lines.filter((line) => line.trim() && !line.startsWith("#"));
  return rows.map((line) => line.split(/[,、]/).map((cell) => cell.trim()));
}
