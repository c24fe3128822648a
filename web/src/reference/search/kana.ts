/** Rewrites words that were typed in kana as the game's texts spell them: てふだ becomes 手札. */

import { KANJI, rowsOf, toHiragana, toKatakana } from "./text";
import FILLERS from "./words/fillers.txt?raw";
import READINGS from "./words/readings.txt?raw";

/** A run of kana is cut into the pieces that cost least. */
const COST = { grammar: 1, word: 0.9, shortWord: 1.1, unknown: 2 };
const LONGEST = 14;

/** What the last kana of a verb or an adjective may become. */
const ENDINGS: Record<string, string> = {
  う: "わいうえおっ",
  く: "かきくけこい",
  ぐ: "がぎぐげごい",
  す: "さしすせそ",
  つ: "たちつてとっ",
  ぶ: "ばびぶべぼん",
  む: "まみむめもん",
  る: "らりるれろっ",
  い: "いくか",
};

const GRAMMAR = new Set(rowsOf(FILLERS).flat());

export class KanaSpelling {
  #spellings = new Map<string, string[]>();

  /** `corpus` is folded text with every word that can be found. */
  constructor(readonly corpus: string) {
    const loanwords = corpus.match(/[ァ-ヶ][ァ-ヶー]+/g) ?? [];
    const names = corpus.match(/(?<=^|[,、(] *)[ぁ-ゖ]{2,5}(?=$|[,、(])/gm) ?? [];
    for (const entry of rowsOf(READINGS).flat()) {
      const [spelling, reading] = entry.split(" ");
      const last = spelling.at(-1)!;
      if (!(last in ENDINGS)) this.#add(reading, spelling);
      for (const ending of ENDINGS[last] ?? [])
        this.#add(reading.slice(0, -1) + ending, spelling.slice(0, -1) + ending);
      // Such a verb as 植える may also drop its last kana.
      if (/[ぁ-ゖ]る$/.test(spelling)) this.#add(reading.slice(0, -1), spelling.slice(0, -1));
    }
    for (const word of new Set([...loanwords, ...names])) this.#add(toHiragana(word), word);
  }

  #add(reading: string, spelling: string): void {
    this.#spellings.set(reading, [...(this.#spellings.get(reading) ?? []), spelling]);
  }

  /** Where a reading fits several words, the less usual ones follow the question. */
  respell(question: string): string {
    const others: string[] = [];
    // Among kanji, two hiragana are nearly always the ending of a word.
    const mixed = KANJI.test(question);
    const respelled = question.replace(
      /[ぁ-ゖ][ぁ-ゖー]+|[ァ-ヶ][ァ-ヶー]+/g,
      (run, place: number) => {
        const reading = toHiragana(run);
        if (reading !== run && this.corpus.includes(run)) return run;
        const follows = place > 0 && question[place - 1] !== " ";
        const pieces =
          reading === run
            ? this.#cut(run, mixed && follows ? 3 : 2)
            : [[...this.#used(reading), run]];
        others.push(...pieces.flatMap((spellings) => spellings.slice(1)));
        return pieces.map(([usual]) => usual).join("");
      },
    );
    return [respelled, ...others].join("、");
  }

  /** The spellings of a reading that the game uses, the most usual first. */
  #used(reading: string): string[] {
    const uses = (spelling: string) =>
      this.corpus.split(spelling.replace(/(?<=\p{sc=Han})[ぁ-ゖ]+$/u, "")).length - 1;
    const used = [...new Set(this.#spellings.get(reading))].filter(uses);
    const written = used.filter((spelling) => spelling !== reading);
    // A name that the game writes in hiragana is indexed in katakana.
    if (used.length && !written.length) return [toKatakana(reading)];
    return written.sort((one, other) => uses(other) - uses(one));
  }

  /** Cuts a run into pieces, each with its spellings. A word has at least `shortest` kana. */
  #cut(run: string, shortest: number): string[][] {
    const best = [{ cost: 0, pieces: [] as string[][] }];
    for (let end = 1; end <= run.length; end++) {
      const ways = [{ start: end - 1, cost: COST.unknown, spellings: [run[end - 1]] }];
      for (let start = Math.max(0, end - LONGEST); start < end; start++) {
        const piece = run.slice(start, end);
        const spellings = piece.length < shortest ? [] : this.#used(piece);
        const cost = piece.length > 2 ? COST.word : COST.shortWord;
        if (GRAMMAR.has(piece)) ways.push({ start, cost: COST.grammar, spellings: [piece] });
        else if (spellings.length) ways.push({ start, cost, spellings });
      }
      best[end] = ways
        .map(({ start, cost, spellings }) => ({
          cost: best[start].cost + cost,
          pieces: [...best[start].pieces, spellings],
        }))
        .reduce((one, other) => (other.cost < one.cost ? other : one));
    }
    return best[run.length].pieces;
  }
}
