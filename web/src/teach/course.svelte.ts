/**
 * A game as this browser is learning it: which rules, which map, and how far each lesson has come.
 */

import { backend } from "../api";
import type { Edition } from "../api/backend";
import { ApiError } from "../api/errors";
import type { GameInfo, LessonItem, Options, Seating, Step } from "../api/generated/payloads";
import { loadGame, type LoadedGame } from "../games/registry";
import { say } from "../i18n/messages.svelte";
import { loadGuide, type Guide } from "../reference/guide";
import { readStored, writeStored } from "../storage/local";

export async function loadCourse(game: string): Promise<Course> {
  const [{ games }, guide, loaded] = await Promise.all([
    backend.catalogue(),
    loadGuide(game),
    loadGame(game),
  ]);
  return new Course(
    games.find(({ id }) => id === game)!,
    guide,
    loaded,
  );
}

export class Course {
  /** An empty preset is the published rules. */
  #chosen = $state.raw<{ preset?: string; map?: string }>({});

  constructor(
    readonly info: GameInfo,
    readonly guide: Guide,
    readonly game: LoadedGame,
  ) {
    this.#chosen = readStored(`course.${info.id}`) ?? {};
  }

  get preset(): string {
    const { preset = "" } = this.#chosen;
    return Object.hasOwn(this.info.presets, preset) ? preset : "";
  }

  get map(): string | undefined {
    const { map = "" } = this.#chosen;
    return Object.hasOwn(this.info.data?.built_in ?? {}, map) ? map : this.info.data?.default;
  }

  choose(choice: { preset?: string; map?: string }): void {
    this.#chosen = { ...this.#chosen, ...choice };
    writeStored(`course.${this.info.id}`, this.#chosen);
  }

  get options(): Options {
    const { options, presets, data } = this.info;
    return {
      ...Object.fromEntries(options.map((option) => [option.name, option.default])),
      ...presets[this.preset],
      ...(data && { [data.name]: this.map! }),
    };
  }

  get edition(): Edition {
    return { game: this.info.id, preset: this.preset };
  }

  async steps(lesson: string): Promise<Step[]> {
    if (!this.guide.lessons.some(({ id }) => id === lesson))
      throw new ApiError(404, say("no-lesson"));
    return (await backend.lesson(this.edition, lesson)).steps;
  }

  /** The step at which a lesson was left. */
  bookmark(lesson: string): string | null {
    return readStored(`lesson.${this.info.id}.${lesson}`);
  }

  mark(lesson: string, step: string): void {
    writeStored(`lesson.${this.info.id}.${lesson}`, step);
  }

  seating({ players, options }: LessonItem): Seating {
    const name = (seat: number) => (seat ? "" : say("learner"));
    const seats = Array.from({ length: players }, (_, seat) => ({ name: name(seat), bot: null }));
    return { game: this.info.id, options, seats };
  }
}
