/** Ranks documents by BM25, with MiniSearch. */

import MiniSearch from "minisearch";

/** Weights by term. A term is a number, which MiniSearch files far faster than Japanese text. */
export type Weights = Map<string, number>;

export class TermIndex<Id extends number | string> {
  #index = new MiniSearch<{ id: Id; terms: string }>({
    fields: ["terms"],
    tokenize: (terms) => terms.split(" "),
    processTerm: (term) => term,
  });

  /** The greater `k` is, the more it counts that a document repeats a term. */
  constructor(readonly k: number) {}

  add(id: Id, terms: string[]): void {
    this.#index.add({ id, terms: terms.join(" ") });
  }

  scores(weights: Weights): Map<Id, number> {
    const found = this.#index.search([...weights.keys()].join(" "), {
      boostTerm: (term) => weights.get(term)!,
      bm25: { k: this.k, b: 0.55, d: 0 },
    });
    // MiniSearch multiplies by the number of terms matched, which would favour many weak ones.
    return new Map(found.map(({ id, score, queryTerms }) => [id, score / queryTerms.length]));
  }
}
