/** The server's replies about teaching (docs/http.md), and what a game's `Guide` is given. */

import type { Frame, GameEvent, Options } from "../shell/types";
import type { Source, Words } from "../shell/words.svelte";

export interface GuideContext<Facts = unknown, View = unknown> {
  say: Words;
  options: Options;
  facts: Facts;
  /** The views of the steps marked `pictured`, by `LESSON-STEP`. */
  views: Record<string, View>;
}

export interface GuideProps<Facts = unknown, View = unknown> extends GuideContext<Facts, View> {
  /** The rule, term or card to draw. */
  id: string;
}

export interface CardGroup {
  title: string;
  cards: { id: string; name: string; text: string; rule: string }[];
}

export interface Scene {
  id: string;
  point: string[];
  focus: string;
  rules: string[];
  players: number;
  options: Options;
}

export interface Step extends Scene {
  chapter: string;
  asks: boolean;
  live: boolean;
}

/** A position with the moves open to the one who is learning. */
export interface Standing extends Frame {
  moves: string[];
  previews: Record<string, unknown>;
  log: GameEvent[];
  events?: GameEvent[];
}

export interface StepPage extends Standing {
  /** The move that is wanted next. */
  asked: string | null;
  /** The rule that will refuse it, where that is the point of the step. */
  refused_by: string | null;
}

export interface Question extends Scene {
  name: string;
  choices: unknown[];
  answer: unknown;
  refusal: { rule: string; message: Source } | null;
  before: Standing;
  after: Standing;
}

export interface Explained {
  move: string;
  /** The move's name, and then the facts. */
  reasons: GameEvent[];
}

export interface Hint extends Explained {
  /** The moves that finish its gesture. */
  rest: string[];
  /** How many points worse than the best. */
  behind: number;
}

export interface Decision {
  at: number;
  loss: number;
  played: Explained;
  better: Explained;
  position: Standing;
}

export interface ChartPoint {
  at: number;
  chances: number[];
}
