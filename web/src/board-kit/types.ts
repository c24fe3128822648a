/** What a game's `Board.svelte`, `Guide.svelte` and `Editor.svelte` are given. */

import type { Snippet } from "svelte";
import type { Frame, GameEvent, Options, Seating } from "../api/generated/payloads";
import type { Translate } from "../i18n/messages.svelte";

/** A position, with the view typed as its game declares it. */
export interface BoardFrame<View = unknown> extends Omit<Frame, "view"> {
  view: View;
}

export interface Refusal {
  message: string;
  rule?: string;
}

/** The choices on offer. A first `pick` selects a move, and a second makes it. */
export interface Turn<Preview = unknown> {
  moves: string[];
  previews: Record<string, Preview>;
  selected: string | null;
  refusal: Refusal | null;
  /** Why the selected move could not be freely undone. */
  warning?: string;
  /** Select a move, or make it if it is selected. An unlisted move brings its refusal. */
  pick(move: string): void;
  /** As `pick`, but never makes the move. With `keep`, a refusal leaves the selection as it was. */
  select(move: string | null, keep?: boolean, rest?: string[]): void;
  /** The moves that a hint would have follow the selected one, and then those of its plan. */
  rest?: string[];
  confirm(): void;
  /** Make a move at once, such as the next part of a gesture that was already confirmed. */
  make(move: string): void;
  /** At a table, make all the moves of a gesture as one. Boards reach it through `Gesture.make`. */
  makeTogether?(moves: string[]): void;
}

export interface BoardProps<View = unknown, Preview = unknown> {
  frame: BoardFrame<View>;
  seating: Seating;
  say: Translate;
  /** The seat whose things to show first. */
  viewer: number | null;
  log: GameEvent[];
  /** On a shared screen, the log with the secrets of the player who has uncovered their hand. */
  ownLog?: GameEvent[];
  /**
   * The events to mark and bring into view: those that have just happened, or the step or the line
   * of the log that the player is looking at. It is empty once they go back to the game.
   */
  latest: GameEvent[];
  turn: Turn<Preview> | null;
  /** Controls that take the place of the board's own in the dock. */
  controls?: Snippet;
  /** In a lesson, the part of the board that the step is about. */
  focus?: string;
  showRule(rule: string): void;
}

/** Why a player has lost, in whole sentences. */
export interface Loss {
  seat: number;
  why: string;
  rule?: string;
}

/** What a game's `describe/EventLine.svelte` is given. */
export interface EventLineProps<View = unknown> {
  event: GameEvent;
  view: View;
  say: Translate;
}

export interface GuideContext<Facts = unknown, View = unknown> {
  say: Translate;
  options: Options;
  facts: Facts;
  /** The views of the steps marked `pictured`, by `LESSON-STEP`. */
  views: Record<string, View>;
}

export interface GuideProps<Facts = unknown, View = unknown> extends GuideContext<Facts, View> {
  /** The rule, term or card to draw. */
  id: string;
}

/** What the form for a game's data file is given. The page round it checks and keeps the file. */
export interface EditorProps<File = object, Facts = unknown, View = unknown> {
  /** The file's content, to be changed in place. */
  file: File;
  /** Those of the last content that was accepted. */
  facts: Facts;
  views: Record<string, View>;
  /** Whether that content is the owner's, and not the built-in file. */
  own: boolean;
  /** Why the reader refuses the content, or else nothing. Like a warning, it begins with a place. */
  fault: string;
  warnings: string[];
  /** Call this before removing something, so that it can be brought back. */
  remember(): void;
  /** Says what is in use. It belongs beside the fault. */
  status: Snippet;
  say: Translate;
}

export interface CardGroup {
  title: string;
  cards: { id: string; name: string; text: string; rule: string }[];
}
