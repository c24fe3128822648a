/**
 * A game as this browser is learning it: which rules, map and player count, and how far each
 * lesson has come.
 */

import { backend } from "../api";
import type { Edition } from "../api/backend";
import { ApiError } from "../api/errors";
import type {
  GameInfo,
  LessonItem,
  OptionInfo,
  Options,
  Seating,
  Step,
} from "../api/generated/payloads";
import { CORRECTED, ownData, type OwnData } from "../games/ownData.svelte";
import { say } from "../i18n/messages.svelte";
import { correctedGuide, loadGuide, type Guide } from "../reference/guide";
import {
  mapOf,
  mattersOn,
  presetOf,
  readChoice,
  writeChoice,
  type Choice,
} from "../storage/gameChoice";
import { Progress } from "./progress";
import { questionsFor, Quiz } from "./quiz/quiz.svelte";

/** With `builtIn`, the course ignores a board that its owner has corrected. */
export async function loadCourse(game: string, builtIn = false): Promise<Course> {
  backend.prepareLater(game);
  const [{ games }, guide] = await Promise.all([backend.catalogue(), loadGuide(game)]);
  return new Course(
    games.find(({ id }) => id === game)!,
    guide,
    builtIn,
  );
}

export class Course {
  #chosen = $state.raw<Choice>({});
  readonly #own: OwnData | null;
  readonly guide: Guide;
  readonly progress: Progress;

  constructor(
    readonly info: GameInfo,
    guide: Guide,
    builtIn = false,
  ) {
    this.#own = $derived(builtIn ? null : ownData(info.id));
    this.guide = $derived(this.#own ? correctedGuide(guide, this.#own) : guide);
    this.#chosen = readChoice(info.id);
    this.progress = new Progress(info.id);
  }

  /** Whether the figures are those of a board that its owner has corrected. */
  get corrected(): boolean {
    return this.#own !== null;
  }

  get preset(): string {
    return presetOf(this.info, this.#chosen);
  }

  /** The player counts of each map, including those that cannot be played. */
  get maps(): Record<string, number[]> {
    return { ...this.info.data?.built_in, ...this.guide.extra_maps };
  }

  get map(): string | undefined {
    return this.unplayable ? this.#chosen.map : mapOf(this.info.data, this.#chosen);
  }

  /** Whether the chosen map has only a script and an aid. */
  get unplayable(): boolean {
    return Object.hasOwn(this.guide.extra_maps, this.#chosen.map ?? "");
  }

  /** The player counts that the map allows. */
  get counts(): number[] {
    return this.maps[this.map!] ?? this.info.player_counts;
  }

  get players(): number {
    const wanted = this.#chosen.players || this.info.usual_players;
    return this.counts.findLast((count) => count <= wanted) ?? this.counts[0];
  }

  /** The options that can be set on this map for this many players. */
  get offered(): OptionInfo[] {
    const limits = this.guide.option_players;
    return this.info.options
      .filter((option) => mattersOn(option, this.map))
      .filter(({ name }) => limits[name]?.includes(this.players) ?? true);
  }

  /** The options that have been set to something other than the preset's value. */
  get changed(): Options {
    const usual = this.#usual;
    return Object.fromEntries(
      this.offered.flatMap(({ name, choices }) => {
        const value = this.#chosen.options?.[name] ?? usual[name];
        return choices.includes(value) && value !== usual[name] ? [[name, value]] : [];
      }),
    );
  }

  get #usual(): Options {
    const { options, presets } = this.info;
    return {
      ...Object.fromEntries(options.map((option) => [option.name, option.default])),
      ...presets[this.preset],
    };
  }

  /** A new preset takes back the options that presets speak of. Variants keep their values. */
  choose(choice: Choice): void {
    const governed = Object.values(this.info.presets).flatMap(Object.keys);
    const kept = Object.entries(this.#chosen.options ?? {}).filter(
      ([name]) => choice.preset === undefined || !governed.includes(name),
    );
    this.#chosen = { ...this.#chosen, options: Object.fromEntries(kept), ...choice };
    writeChoice(this.info.id, this.#chosen);
  }

  get options(): Options {
    const { data } = this.info;
    return {
      ...this.#usual,
      ...this.changed,
      ...(data && { [data.name]: this.corrected ? CORRECTED : this.map! }),
    };
  }

  /** What the messages of the script and the aid are given. */
  get values(): Options {
    return { ...this.options, players: this.players };
  }

  /** All that is chosen, as a part of an address: `PRESET_MAP_PLAYERS`, then each `~OPTION=VALUE`. */
  get code(): string {
    const changed = Object.entries(this.changed).map(([name, value]) => `~${name}=${value}`);
    return [this.preset || "published", this.map, this.players].join("_") + changed.join("");
  }

  /** Follows another browser's `code`. It is stored with the next call of `choose`. */
  follow(code: string): void {
    const [table, ...pairs] = code.split("~");
    const [preset, map, players] = table.split("_");
    const options = this.info.options.flatMap(({ name, choices }) =>
      choices.filter((value) => pairs.includes(`${name}=${value}`)).map((value) => [name, value]),
    );
    const choice = { preset, map, players: Number(players), options: Object.fromEntries(options) };
    this.#chosen = { ...this.#chosen, ...choice };
  }

  get edition(): Edition {
    return { game: this.info.id, preset: this.preset };
  }

  async steps(lesson: string): Promise<Step[]> {
    if (!this.guide.lessons.some(({ id }) => id === lesson))
      throw new ApiError(404, say("no-lesson"));
    return (await backend.lesson(this.edition, lesson)).steps;
  }

  /** A lesson's questions, or those that `quiz.svelte.ts` names. */
  async quiz(name: string): Promise<Quiz> {
    const all = await backend.questions(this.edition);
    const wanted = questionsFor(name, this.guide.lessons, this.progress);
    const quiz = new Quiz(name, this.progress, { preset: this.preset, all, wanted });
    if (!quiz.questions.length) throw new ApiError(404, say("no-questions"));
    return quiz;
  }

  seating({ players, options }: LessonItem): Seating {
    const name = (seat: number) => (seat ? "" : say("learner"));
    const seats = Array.from({ length: players }, (_, seat) => ({ name: name(seat), bot: null }));
    return { game: this.info.id, options, seats };
  }
}
