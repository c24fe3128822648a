/** A scripted table, which stands in for the backend in tests of what a tap does. */

import { flushSync } from "svelte";
import { onTestFinished } from "vitest";
import { createTurn } from "../../src/board-kit/turn";
import type { BoardFrame, Refusal, Turn } from "../../src/board-kit/types";

export type DeepPartial<Whole> = unknown extends Whole
  ? Whole
  : { [Key in keyof Whole]?: DeepPartial<Whole[Key]> };

/** One decision: as much of the view as the test needs, and each legal move with its preview. */
export interface Decision<View, Preview> {
  view?: DeepPartial<View>;
  moves: Record<string, DeepPartial<Preview>>;
}

/** Legal moves whose previews do not matter. */
export function legal(...moves: string[]): Record<string, object> {
  return Object.fromEntries(moves.map((move) => [move, {}]));
}

/** Any legal move leads to the next decision. After the last one, it is someone else's turn. */
export class ScriptedTable<View = unknown, Preview = unknown> {
  made: string[] = [];
  refused: string[] = [];
  /** What a hint would have follow the selected move. */
  rest: string[] | undefined;
  #version = $state(0);
  #selected = $state<string | null>(null);
  #refusal = $state.raw<Refusal | null>(null);
  #decisions: Decision<View, Preview>[];

  constructor(...decisions: Decision<View, Preview>[]) {
    this.#decisions = decisions;
  }

  get frame(): BoardFrame<View> & { version: number } {
    const view = (this.#decisions[this.#version] ?? this.#decisions[0]).view as View;
    return { version: this.#version, view, actor: 0, over: false, scores: [], places: [] };
  }

  get turn(): Turn<Preview> | null {
    const previews = this.#decisions[this.#version]?.moves;
    if (!previews) return null;
    const turn = createTurn(
      { moves: Object.keys(previews), previews },
      {
        selected: this.#selected,
        refusal: this.#refusal,
        choose: (move) => ([this.#selected, this.#refusal] = [move, null]),
        send: (move, otherwise) => {
          const isLegal = move in previews;
          (isLegal ? this.made : this.refused).push(move);
          this.#selected = isLegal ? null : otherwise;
          this.#refusal = isLegal ? null : { message: "That is against the rules." };
          if (isLegal) this.#version += 1;
        },
      },
    );
    return { ...turn, rest: this.rest } as Turn<Preview>;
  }

  /** Lets a confirmed gesture run its course, and returns every move made so far. */
  played(): string[] {
    flushSync();
    return this.made;
  }
}

/** Makes an object that has effects, as a component would, and ends them with the test. */
export function withEffects<Made>(make: () => Made): Made {
  let made!: Made;
  onTestFinished($effect.root(() => void (made = make())));
  return made;
}
