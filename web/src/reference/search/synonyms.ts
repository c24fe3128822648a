/** Finds the phrases of a list of synonyms in a clause. */

import { atomsOf, JAPANESE, rowsOf } from "./text";

export interface Match {
  /** The atoms that the phrase spans. */
  start: number;
  end: number;
  /** The meanings that it has: each is the number of a line of the list. */
  meanings: number[];
  /** Whether it is part of a longer phrase, as "order" is of "turn order". */
  inner: boolean;
}

interface Node {
  meanings: number[];
  next: Map<string, Node>;
}

export class Synonyms {
  #root: Node = { meanings: [], next: new Map() };

  /** `list` has a line for each meaning, with its phrases parted by commas. */
  constructor(readonly list: string) {
    for (const [meaning, phrases] of rowsOf(list).entries()) {
      for (const phrase of phrases) {
        let node = this.#root;
        for (const atom of atomsOf(phrase)) {
          if (!node.next.has(atom)) node.next.set(atom, { meanings: [], next: new Map() });
          node = node.next.get(atom)!;
        }
        if (!node.meanings.includes(meaning)) node.meanings.push(meaning);
      }
    }
  }

  matches(atoms: string[]): Match[] {
    const found: Match[] = [];
    let reached = 0;
    for (let start = 0; start < atoms.length; start++) {
      const here: [number, number[]][] = [];
      let node = this.#root.next.get(atoms[start]);
      for (let end = start + 1; node; node = node.next.get(atoms[end++])) {
        if (node.meanings.length) here.push([end, node.meanings]);
      }
      for (const [end, meanings] of here.reverse()) {
        const inner = end <= reached;
        reached = Math.max(reached, end);
        // A part of a Japanese word seldom keeps its meaning: a 鉱山 is no 山.
        const lost = inner && JAPANESE.test(atoms[start]) && !isCompound(atoms.slice(start, end));
        if (!lost) found.push({ start, end, meanings, inner });
      }
    }
    return found;
  }
}

const isCompound = (atoms: string[]) => /\p{sc=Han}.|.{3}/u.test(atoms.join(""));
