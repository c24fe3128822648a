/** What has happened since the viewer's last move, and the part of the log that they are looking at. */

import { createContext, untrack } from "svelte";
import type { GameEvent } from "../../api/generated/payloads";
import type { BoardProps } from "../types";
import { startOfLastMove, stepsOf, turnsFrom, type IsFolded, type Stretch } from "./turns";

type Screen = Pick<BoardProps, "log" | "latest" | "viewer" | "turn" | "focus">;

/** How many events are told where the log does not say who moved and nothing is new. */
const LAST_FEW = 3;

export class Playback {
  /** Whether the log lists dice and bookkeeping. */
  unfolded = $state(false);
  #opened = $state.raw<Stretch | null>(null);
  /** The board has been back to the decision since these events, so it is not shown them again. */
  #spent = $state.raw<GameEvent[]>();
  #line: Stretch | undefined;
  readonly #none: GameEvent[] = [];

  /** Make one while a component is being set up. */
  constructor(
    private screen: () => Screen,
    readonly isFolded: IsFolded,
    readonly showRule: (rule: string) => void,
    readonly isDetail?: (event: GameEvent) => boolean,
  ) {
    const selected = $derived(screen().turn?.selected);
    const viewer = $derived(screen().viewer);
    const lastOwn = $derived(screen().log.findLastIndex(({ by }) => by === viewer));
    // Playing on ends the look back, and so does a change of player.
    $effect(() => void (selected && untrack(() => this.close())));
    $effect(() => {
      void [viewer, lastOwn];
      this.#opened = null;
    });
  }

  get log(): GameEvent[] {
    return this.screen().log;
  }

  get viewer(): number | null {
    return this.screen().viewer;
  }

  /** A lesson's task needs the room, and its card says what has happened. */
  get hidden(): boolean {
    const { focus, turn } = this.screen();
    return focus !== undefined && turn !== null && !this.shown;
  }

  readonly turns = $derived.by(() => {
    const { log, viewer } = this.screen();
    const start = log.some(({ by }) => by !== undefined)
      ? startOfLastMove(log, viewer)
      : Math.max(0, log.length - (this.screen().latest.length || LAST_FEW));
    return turnsFrom(log, start, this.isFolded);
  });

  readonly steps = $derived.by(() => this.turns.flatMap(stepsOf));

  /** The step or the line being looked at. An undo takes it away. */
  readonly shown = $derived.by(() => {
    const opened = this.#opened;
    return opened && this.log[opened.from] === opened.events[0] ? opened : null;
  });

  /** What the board is to mark and bring into view. */
  readonly latest = $derived.by(() => {
    const { latest } = this.screen();
    return this.shown?.events ?? (latest === this.#spent ? this.#none : latest);
  });

  /** Show the step that holds this place in the log, or else the first. */
  showStep(index: number): void {
    const step = this.steps.findLast(({ from }) => from <= index) ?? this.steps[0];
    if (step) this.#opened = { ...step, events: [...step.events] };
  }

  showLine(index: number): void {
    const event = this.log[index];
    this.#opened = { seat: null, from: index, events: [event], lines: [event] };
    this.#line = this.#opened;
  }

  /** Whether what is shown is one line of the log, and not a step. */
  get showsLine(): boolean {
    return this.shown === this.#line;
  }

  close(): void {
    if (this.shown) this.#spent = this.screen().latest;
    this.#opened = null;
  }
}

export const [getPlayback, setPlayback] = createContext<Playback>();
