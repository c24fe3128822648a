/** Scores one language's topics for a question. */

import type { Language } from "../../api/generated/payloads";
import { documentsOf, type Document } from "./documents";
import { KanaSpelling } from "./kana";
import { Spelling } from "./spelling";
import { Synonyms } from "./synonyms";
import { TermIndex, type Weights } from "./termIndex";
import { collectTerms, type Kind } from "./terms";
import { fold } from "./text";
import { optional, type Subject, type Topic } from "./topics";
import ENGLISH from "./words/synonyms.en.txt?raw";
import JAPANESE from "./words/synonyms.ja.txt?raw";

// The figures in this file were chosen with benchmarks/search.py. Small changes matter little.
const TERM_WEIGHTS: Record<Kind, number> = {
  meaning: 1,
  word: 0.6,
  inner: 0.4,
  pair: 0.3,
  kanji: 0.25,
  common: 0.35,
  bigram: 0.2,
  ending: 0.1,
};
const KIND_WEIGHTS = { answer: 1.08, rule: 1, term: 0.9, card: 0.9 };
const WEIGHTS = { correction: 0.7, closestRule: 1, otherRule: 0.8, elsewhere: 0.9, named: 1.3 };
/** How many times a term counts in each part of a document. */
const REPEATS = { title: 2, words: 2, text: 1, notes: 1 };
/** Building an index pauses this often, so that the page can draw and take keys. */
const PAUSE_EVERY_MS = 30;

export interface Scored {
  topic: Topic;
  score: number;
}

export class Ranking {
  #synonyms: Synonyms;
  #spelling!: Spelling;
  #kana?: KanaSpelling;
  /** The number that stands for each term in the indexes, and how often the texts use it. */
  #terms = new Map<string, { number: string; uses: number }>();
  /** The rule that defines each term of the glossary, by its subject. */
  #definitions = new Map<string, string>();
  #topics = new TermIndex<number>(1.6);
  #rules = new TermIndex<string>(2.8);

  private constructor(
    readonly topics: Topic[],
    synonyms: string,
  ) {
    this.#synonyms = new Synonyms(synonyms);
    for (const { entry, rules, elsewhere } of topics.filter(({ entry }) => entry.kind === "term")) {
      const subject = this.#subjectOf(entry.name!);
      // A term of an option that is off never displaces one of the game in hand.
      if (!elsewhere || !this.#definitions.has(subject)) this.#definitions.set(subject, rules[0]);
    }
    this.#definitions.delete("");
  }

  static async build(subject: Subject, topics: Topic[], language: Language): Promise<Ranking> {
    const { guide } = subject;
    const own = optional(guide, guide.text.translator([], language), "synonyms");
    const synonyms = `${{ en: ENGLISH, ja: JAPANESE }[language]}\n${own}`;
    const ranking = new Ranking(topics, synonyms);
    const { byTopic, byRule } = documentsOf(subject, topics, language);

    const termsByText = new Map<string, string[]>();
    const termsOf = (document: Document) =>
      Object.entries(REPEATS).flatMap(([part, times]) =>
        document[part as keyof Document].flatMap((text) => {
          if (!termsByText.has(text)) termsByText.set(text, ranking.#number(text));
          return Array<string[]>(times).fill(termsByText.get(text)!).flat();
        }),
      );
    await inSlices(byTopic.entries(), ([place, each]) => ranking.#topics.add(place, termsOf(each)));
    await inSlices(byRule, ([rule, each]) => ranking.#rules.add(rule, termsOf(each)));

    const corpus = fold([...termsByText.keys(), synonyms].join("\n"));
    ranking.#spelling = new Spelling(corpus);
    if (language === "ja") ranking.#kana = new KanaSpelling(corpus);
    return ranking;
  }

  /** The numbers of a text's terms. A new term is given the next one. */
  #number(text: string): string[] {
    const numbers: string[] = [];
    collectTerms(text, this.#synonyms, (term) => {
      const known = this.#terms.get(term) ?? { number: String(this.#terms.size), uses: 0 };
      this.#terms.set(term, known);
      known.uses++;
      numbers.push(known.number);
    });
    return numbers;
  }

  /** A topic scores for its own words, and for all that is said about its rules. */
  score(question: string): Scored[] {
    const respelled = this.#kana?.respell(question) ?? question;
    const corrected = this.#spelling.correct(respelled);
    const weights = this.#weigh(question, respelled, corrected);
    const defining = this.#definitions.get(this.#subjectOf(corrected));
    const byRule = this.#rules.scores(weights);
    return Array.from(this.#topics.scores(weights), ([place, own]) => {
      const topic = this.topics[place];
      const { entry, rules, elsewhere } = topic;
      const shared = rules.map(
        (rule, rank) => (byRule.get(rule) ?? 0) * (rank ? WEIGHTS.otherRule : WEIGHTS.closestRule),
      );
      const sum = (own + Math.max(0, ...shared)) * (rules[0] === defining ? WEIGHTS.named : 1);
      return { topic, score: sum * KIND_WEIGHTS[entry.kind] * (elsewhere ? WEIGHTS.elsewhere : 1) };
    });
  }

  /** What a text is about. "Hot spring" and "what does the onsen do?" have the same subject. */
  #subjectOf(text: string): string {
    const found = { meaning: new Set<string>(), word: new Set<string>() };
    collectTerms(text, this.#synonyms, (term, kind) => {
      if (kind === "meaning" || kind === "word") found[kind].add(term);
    });
    return [...(found.meaning.size ? found.meaning : found.word)].sort().join(" ");
  }

  /** The weights of a question's terms. There are none if few of its words are the game's. */
  #weigh(question: string, respelled: string, corrected: string): Weights {
    const weights: Weights = new Map();
    const kinds = new Map<string, Kind>();
    for (const [text, trust] of [
      [question, 1],
      [respelled, 1],
      [corrected, WEIGHTS.correction],
    ] as const) {
      collectTerms(text, this.#synonyms, (term, kind, share) => {
        if (text === corrected) kinds.set(term, kind);
        const known = this.#terms.get(term);
        if (!known) return;
        const weight = TERM_WEIGHTS[kind] * share * trust * importance(kind, known.uses);
        weights.set(known.number, Math.max(weights.get(known.number) ?? 0, weight));
      });
    }
    const count = (kind: Kind, known: boolean) =>
      [...kinds].filter(([term, each]) => each === kind && this.#terms.has(term) === known).length;
    const understood = Math.max(count("word", true), count("meaning", true));
    return understood && count("word", false) <= 2 * understood ? weights : new Map();
  }
}

/**
 * BM25 favours rare words, but in a chatty question those are often beside the point, while a word
 * that the game uses much, such as "meal", is its subject. This gives some weight back to those.
 */
function importance(kind: Kind, uses: number): number {
  return kind === "word" || kind === "meaning" ? (uses / 20) ** 0.3 : 1;
}

async function inSlices<Item>(items: Iterable<Item>, work: (item: Item) => void): Promise<void> {
  let began = performance.now();
  for (const item of items) {
    work(item);
    if (performance.now() - began < PAUSE_EVERY_MS) continue;
    await new Promise((resume) => setTimeout(resume));
    began = performance.now();
  }
}
