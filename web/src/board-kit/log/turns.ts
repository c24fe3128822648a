/** Cuts the end of a log into what each player did. At a table, `by` marks where each move begins. */

import type { GameEvent } from "../../api/generated/payloads";

/** A stretch of the log. */
export interface Stretch {
  /** Who played it. What the game does by itself, such as a year's end, has no seat. */
  seat: number | null;
  /** Where in the log it begins. */
  from: number;
  events: GameEvent[];
  /** The events that are not folded away. */
  lines: GameEvent[];
}

export type IsFolded = (event: GameEvent) => boolean;

const LINES_IN_A_STEP = 4;
const MOVES_FOR_A_SPECTATOR = 4;

/** Where the move before `index` begins, or -1. */
function moveBefore(log: GameEvent[], index: number): number {
  while (--index >= 0 && log[index].by === undefined);
  return index;
}

/** Where a seat's last move begins, with the short moves of its own that led up to it. */
export function startOfLastMove(log: GameEvent[], seat: number | null): number {
  if (seat === null) {
    let start = log.length;
    for (let moves = 0; moves < MOVES_FOR_A_SPECTATOR; moves++) start = moveBefore(log, start);
    return Math.max(0, start);
  }
  const last = log.findLastIndex((event) => event.by === seat);
  let start = Math.max(0, last);
  for (let before; (before = moveBefore(log, start)) >= 0; start = before) {
    const own = log.slice(before, start).every(({ values }) => values.seat === seat);
    if (log[before].by !== seat || !own || last - before >= LINES_IN_A_STEP) break;
  }
  return start;
}

/** The log from `start` on, a stretch for each turn that has something to tell. */
export function turnsFrom(log: GameEvent[], start: number, isFolded: IsFolded): Stretch[] {
  const turns: Stretch[] = [];
  for (let from = start; from < log.length; from++) {
    const [event, last] = [log[from], turns.at(-1)];
    const folded = isFolded(event);
    const goesOn = folded || event.values.seat !== undefined || !last?.lines.length;
    const seat = event.by ?? (goesOn ? (last?.seat ?? null) : null);
    if (last?.seat !== seat) turns.push({ seat, from, events: [], lines: [] });
    turns.at(-1)!.events.push(event);
    if (!folded) turns.at(-1)!.lines.push(event);
  }
  return turns.filter((turn) => turn.lines.length);
}

/** A turn in steps that are short enough to read beside the controls. */
export function stepsOf({ seat, from, events, lines }: Stretch): Stretch[] {
  const size = Math.ceil(lines.length / Math.ceil(lines.length / LINES_IN_A_STEP));
  const steps: Stretch[] = [];
  for (let line = 0; line < lines.length; line += size) {
    const begin = line ? events.indexOf(lines[line]) : 0;
    const end = line + size < lines.length ? events.indexOf(lines[line + size]) : events.length;
    const told = lines.slice(line, line + size);
    steps.push({ seat, from: from + begin, events: events.slice(begin, end), lines: told });
  }
  return steps;
}

/**
 * The lines that best fill some rows, in order. Each turn has one: the viewer's first, then each
 * other player's latest, then the earlier ones. Spare rows go to them in the same order. What another
 * player did comes before its details, such as what it cost.
 */
export function summary(
  turns: Stretch[],
  viewer: number | null,
  rows: number,
  isDetail: (event: GameEvent) => boolean = () => false,
): GameEvent[] {
  const ownFirst = turns[0]?.seat === viewer && viewer !== null ? turns.slice(0, 1) : [];
  const others = turns.slice(ownFirst.length).toReversed();
  const latest = others.filter((turn) => turn === others.find(({ seat }) => seat === turn.seat));
  const wanted = [...new Set([...ownFirst, ...latest, ...others])].slice(0, rows);
  const ranked = wanted.map(({ seat, lines }) => {
    // A turn ends with its result. What the game does by itself begins with its heading.
    const about = (line: GameEvent) => line.values.seat === (seat ?? viewer);
    const [own, rest] = [lines.filter(about).reverse(), lines.filter((line) => !about(line))];
    if (seat !== null && seat !== viewer) own.sort((a, b) => +isDetail(a) - +isDetail(b));
    return seat === null ? [...rest.slice(0, 1), ...own, ...rest.slice(1)] : [...own, ...rest];
  });
  const best = [...ranked.map(([first]) => first), ...ranked.flatMap((lines) => lines.slice(1))];
  const chosen = new Set(best.slice(0, rows));
  return turns.flatMap((turn) => turn.lines.filter((line) => chosen.has(line)));
}
