/**
 * The mistakes that this device keeps for practice. Each reviewed game has a key of its own with
 * its record, so a position outlives its table and is drawn afresh, in any language and release.
 */

import type { Answer, Mistake } from "../../api/generated/payloads";
import { readStored, storedNames, writeStored } from "../../storage/local";
import { isDue, nextDue, type Attempt } from "../schedule";

const KEY = "practice.";
/** Local storage also holds the tables' tokens, which must always find room. */
const MAX_CHARACTERS = 1_000_000;
/** What stands between the moves of one answer, such as a hex and its tile. */
const THEN = "; ";

interface KeptMistake {
  at: number;
  played: string;
  best: string;
  answers: Record<string, Answer>;
  attempts: Attempt[];
}

/** Stored sets must keep opening, so no name may change. */
interface MistakeSet {
  game: string;
  record: string;
  added: number;
  mistakes: KeptMistake[];
}

export interface Exercise extends KeptMistake, Pick<MistakeSet, "game" | "record"> {
  set: string;
}

/** Adds the mistakes that are new, and returns the name of the game's set. */
export function keepMistakes(game: string, record: string, found: Mistake[], now: number): string {
  const name = `${game}-${digest(record)}`;
  const set = readSet(name) ?? { game, record, added: now, mistakes: [] };
  for (const { at, played, better, answers } of found) {
    if (set.mistakes.some((kept) => kept.at === at)) continue;
    set.mistakes.push({ at, played: played.move, best: better.move, answers, attempts: [] });
  }
  set.mistakes.sort((a, b) => a.at - b.at);
  makeRoom(name, JSON.stringify(set).length);
  writeStored(KEY + name, set);
  return name;
}

/** Every kept mistake, or every one of a game, from the oldest game on. */
export function exercises(game?: string): Exercise[] {
  return sets()
    .filter(([, set]) => !game || set.game === game)
    .flatMap(([set, { game, record, mistakes }]) =>
      mistakes.map((mistake) => ({ ...mistake, set, game, record })),
    );
}

export function dueExercises(now: number, game?: string): Exercise[] {
  return exercises(game).filter(({ attempts }) => isDue(attempts, now));
}

/** When the first of some exercises is due, or null if all are learnt. */
export function firstDue(some: Exercise[]): number | null {
  const times = some.flatMap(({ attempts }) => nextDue(attempts) ?? []);
  return times.length ? Math.min(...times) : null;
}

/** Notes an attempt, and returns when the exercise is next due. */
export function noteAttempt({ set: name, at }: Exercise, attempt: Attempt): number | null {
  const set = readSet(name);
  const kept = set?.mistakes.find((mistake) => mistake.at === at);
  if (!kept) return null;
  kept.attempts.push(attempt);
  writeStored(KEY + name, set);
  return nextDue(kept.attempts);
}

export function forget({ set: name, at }: Exercise): void {
  const set = readSet(name);
  const mistakes = set?.mistakes.filter((mistake) => mistake.at !== at);
  writeStored(KEY + name, mistakes?.length ? { ...set, mistakes } : null);
}

/**
 * Judges the moves of a gesture, as far as the search valued them. `other` is the answer to set
 * beside it: the best one or, for the best one itself, the move that was played in the game.
 */
export function judge({ answers, best, played }: KeptMistake, [first, second]: string[]) {
  const whole = first + THEN + second;
  if (answers[whole]?.right === false) {
    const [other] = Object.keys(answers)
      .filter((text) => text.startsWith(first + THEN))
      .sort((a, b) => answers[a].behind - answers[b].behind);
    return { ...answers[whole], answer: whole, other };
  }
  if (!Object.hasOwn(answers, first)) return null;
  return { ...answers[first], answer: first, other: first === best ? played : best };
}

/** A restored backup may hold anything under the key, and that must not stop the home page. */
function readSet(name: string): MistakeSet | null {
  const set = readStored<MistakeSet>(KEY + name);
  const isMistake = (kept: KeptMistake | null) =>
    kept?.answers instanceof Object && Array.isArray(kept.attempts) && kept.attempts.every(Boolean);
  const sound = typeof set?.record === "string" && Array.isArray(set.mistakes);
  return sound && set.mistakes.every(isMistake) ? set : null;
}

function sets(): [string, MistakeSet][] {
  return storedNames()
    .filter((name) => name.startsWith(KEY))
    .map((name) => name.slice(KEY.length))
    .map((name) => [name, readSet(name)])
    .filter((entry): entry is [string, MistakeSet] => entry[1] !== null)
    .sort(([, a], [, b]) => a.added - b.added);
}

/** Drops other sets until one of this size fits: those that are learnt, and then the oldest. */
function makeRoom(newest: string, size: number): void {
  const open = (set: MistakeSet) =>
    +set.mistakes.some(({ attempts }) => nextDue(attempts) !== null);
  const others = sets().filter(([name]) => name !== newest);
  for (const [name, set] of others.sort(([, a], [, b]) => open(a) - open(b)).reverse()) {
    size += JSON.stringify(set).length;
    if (size > MAX_CHARACTERS) writeStored(KEY + name, null);
  }
}

/** FNV-1a over a record's moves, so that one game is one set wherever its record came from. */
function digest(record: string): string {
  const moves = record.match(/^[\d*].*/gm)?.join() ?? "";
  const hash = [...moves].reduce(
    (hash, letter) => Math.imul(hash ^ letter.codePointAt(0)!, 0x01000193),
    0x811c9dc5,
  );
  return (hash >>> 0).toString(36);
}
