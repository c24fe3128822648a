/** The server's replies about teaching (docs/http.md). */

import type { Localised } from "../i18n/messages.svelte";
import type { Frame, GameEvent, Options, Seating } from "./types";

export interface GuideData {
  text: Localised;
  lessons: { id: string; minutes: number }[];
  facts: unknown;
  views: Record<string, unknown>;
}

export interface ReviewPart extends Seating {
  parts: number;
  length: number;
  chart: ChartPoint[];
  decisions: Decision[];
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
export interface LessonPosition extends Frame {
  moves: string[];
  previews: Record<string, unknown>;
  log: GameEvent[];
  events?: GameEvent[];
}

export interface StepPage extends LessonPosition {
  /** The move that is wanted next. */
  asked: string | null;
  /** The rule that will refuse it, where that is the point of the step. */
  refused_by: string | null;
}

export interface Question extends Scene {
  name: string;
  choices: unknown[];
  answer: unknown;
  refusal: { rule: string; message: Localised } | null;
  before: LessonPosition;
  after: LessonPosition;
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
  position: LessonPosition;
}

export interface ChartPoint {
  at: number;
  chances: number[];
}
