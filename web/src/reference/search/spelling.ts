/** Corrects the typing mistakes of a question, in English words and in katakana. */

import SearchableMap from "minisearch/SearchableMap";
import { STOP_WORDS } from "./terms";
import { stemOf } from "./text";

const WORD = /[a-z]{3,}|[ァ-ヶ][ァ-ヶー]{2,}/g;

const LATIN = /[a-z]/;

const letters = (word: string) => [...word].sort().join("");

export class Spelling {
  #counts = new SearchableMap<number>();
  #stems = new Set<string>();

  /** `corpus` is folded text with every word that can be found. */
  constructor(corpus: string) {
    const counts = new Map<string, number>();
    for (const word of corpus.match(WORD) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
    for (const [word, count] of counts) {
      this.#counts.set(word, count);
      this.#stems.add(stemOf(word));
    }
  }

  correct(question: string): string {
    return question.replace(WORD, (word, place: number) => {
      if (STOP_WORDS.has(word) || this.#stems.has(stemOf(word))) return word;
      const beingTyped = place + word.length === question.length && (word.length > 3 || !place);
      return (
        this.#nearest(word) ??
        this.#parted(word) ??
        (beingTyped ? this.#completed(word) : null) ??
        word
      );
    });
  }

  /**
   * One slip is allowed from four letters, and two from eight. Swapping two letters is one. An English
   * word of four letters is not changed for another, since so many differ by one letter.
   */
  #nearest(word: string): string | undefined {
    if (word.length < 4) return undefined;
    const allowed = word.length < 8 ? 1 : 2;
    return [...this.#counts.fuzzyGet(word, 2)]
      .map(([near, [count, distance]]) => {
        const slips = letters(near) === letters(word) ? 1 : distance;
        return { near, count, slips };
      })
      .filter(
        ({ near }) =>
          word.length > 4 ||
          near.length > 4 ||
          letters(near) === letters(word) ||
          !LATIN.test(word),
      )
      .filter(({ near, slips }) => slips <= allowed && (near[0] === word[0] || word.length > 5))
      .sort((one, other) => one.slips - other.slips || other.count - one.count)[0]?.near;
  }

  /** Two words with no space between them. */
  #parted(word: string): string | undefined {
    for (let cut = 3; cut <= word.length - 3; cut++) {
      const halves = [word.slice(0, cut), word.slice(cut)];
      if (halves.every((half) => this.#counts.has(half))) return halves.join(" ");
    }
  }

  #completed(start: string): string | undefined {
    return [...this.#counts.atPrefix(start)].sort((one, other) => other[1] - one[1])[0]?.[0];
  }
}
