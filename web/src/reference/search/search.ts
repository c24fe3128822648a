/** Answers a question in a player's own words. The page and `scripts/ask` both call this. */

import type { Language } from "../../api/generated/payloads";
import { MAX_QUESTION_LENGTH, MAX_RESULTS } from "./limits";
import { Ranking, type Scored } from "./ranking";
import { fold, JAPANESE } from "./text";
import { topicsOf, type Subject, type Topic } from "./topics";

/** A result must score at least this share of the best one's score. */
const CUT_OFF = 0.3;
/** What is left of a score when earlier results have given all its rules, or the closest. */
const REPEATED = { all: 0.6, closest: 0.92 };

const SOME_WORD = /\p{L}.*[\p{L}\d]|\d\p{L}|\p{sc=Han}/u;
const RULE_ID = /(?<![a-z])([a-z]{1,2})([\s_ー‐-―−-]*)0*(\d+[a-z]?)(?![a-z\d])/g;

export class RuleSearch {
  #topics = new Map<Language, Topic[]>();
  #rankings = new Map<Language, Promise<Ranking>>();

  constructor(readonly subject: Subject) {}

  topics(language: Language): Topic[] {
    if (!this.#topics.has(language)) this.#topics.set(language, topicsOf(this.subject, language));
    return this.#topics.get(language)!;
  }

  /** Builds a language's index, unless that is done. */
  prepare(language: Language): Promise<Ranking> {
    if (!this.#rankings.has(language)) {
      this.#rankings.set(language, Ranking.build(this.subject, this.topics(language), language));
    }
    return this.#rankings.get(language)!;
  }

  /** The best results, worded in `language`. The question may be in either language. */
  async ask(typed: string, language: Language): Promise<Topic[]> {
    const question = fold(typed.slice(0, MAX_QUESTION_LENGTH)).trim();
    const { named, rest } = this.#namedById(question, language);
    if (!SOME_WORD.test(rest)) return named.slice(0, MAX_RESULTS);

    const ranking = await this.prepare(JAPANESE.test(rest) ? "ja" : "en");
    const ranked = diverse(ranking.score(rest));
    const worded = ranked.map(
      (topic) => this.topics(language).find(({ key }) => key === topic.key) ?? topic,
    );
    return [...new Set([...named, ...worded])].slice(0, MAX_RESULTS);
  }

  /** The topics whose ids a question gives, and the question without those ids. */
  #namedById(question: string, language: Language) {
    const named: Topic[][] = [];
    const rest = question.replace(RULE_ID, (typed, letters, gap, number) => {
      // "As 3" begins many a sentence.
      if (gap === " " && typed !== question && letters === "as") return typed;
      const id = `${letters.toUpperCase()}-${number}`;
      const covering = this.topics(language).filter(({ ids }) => ids.includes(id));
      const isIt = ({ entry }: Topic) => Number(entry.id === id);
      named.push(oneWordingEach(covering.sort((one, other) => isIt(other) - isIt(one))));
      return covering.length || gap.trim() ? " " : typed;
    });
    const firsts = named.flatMap((topics) => topics.slice(0, 1));
    const alone = !SOME_WORD.test(rest);
    return { named: [...new Set([...firsts, ...(alone ? named.flat() : [])])], rest };
  }
}

const sameEntry = (one: Topic, other: Topic) =>
  one.entry.kind === other.entry.kind && one.entry.id === other.entry.id;

/** Leaves out how another table words an entry that has been given already. */
function oneWordingEach(topics: Topic[]): Topic[] {
  return topics.filter(
    (topic, place) =>
      !topic.elsewhere || !topics.slice(0, place).some((earlier) => sameEntry(earlier, topic)),
  );
}

/** Takes the best result again and again, marking down those whose rules have been given. */
function diverse(scored: Scored[]): Topic[] {
  const sorted = scored.sort((one, other) => other.score - one.score);
  const left = sorted.filter(({ score }) => score >= CUT_OFF * sorted[0].score);
  const given = new Set<string>();
  const worth = ({ topic: { rules }, score }: Scored) => {
    if (rules.every((rule) => given.has(rule))) return score * REPEATED.all;
    return given.has(rules[0]) ? score * REPEATED.closest : score;
  };
  const chosen: Topic[] = [];
  while (left.length && chosen.length < MAX_RESULTS) {
    const best = left.reduce((one, other) => (worth(other) > worth(one) ? other : one));
    left.splice(left.indexOf(best), 1);
    chosen.push(best.topic);
    for (const rule of best.topic.rules) given.add(rule);
  }
  return oneWordingEach(chosen);
}
