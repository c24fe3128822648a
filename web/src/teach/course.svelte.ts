/** A game as this browser is learning it: which rules, which map, and how far each lesson has come. */

import { api, Refused } from "../shell/api";
import { load, type LoadedGame } from "../shell/games";
import { recall, remember } from "../shell/storage";
import type { Catalogue, GameInfo, Options, Seating } from "../shell/types";
import { say } from "../shell/words.svelte";
import { guideOf, type Guide } from "./guide";
import type { Scene, Step } from "./types";

export async function enrol(game: string): Promise<Course> {
  const [{ games }, guide, loaded] = await Promise.all([
    api<Catalogue>("games"),
    guideOf(game),
    load(game),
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
    this.#chosen = recall(`course.${info.id}`) ?? {};
  }

  get preset(): string {
    const { preset = "" } = this.#chosen;
    return preset in this.info.presets ? preset : "";
  }

  get map(): string | undefined {
    const { map = "" } = this.#chosen;
    return map in (this.info.data?.built_in ?? {}) ? map : this.info.data?.default;
  }

  choose(choice: { preset?: string; map?: string }): void {
    this.#chosen = { ...this.#chosen, ...choice };
    remember(`course.${this.info.id}`, this.#chosen);
  }

  get options(): Options {
    const { options, presets, data } = this.info;
    return {
      ...Object.fromEntries(options.map((option) => [option.name, option.default])),
      ...presets[this.preset],
      ...(data && { [data.name]: this.map! }),
    };
  }

  /** The address of one of the game's teaching routes, under the chosen rules. */
  route(path: string): string {
    return `games/${this.info.id}/${path}${this.preset ? `?preset=${this.preset}` : ""}`;
  }

  async steps(lesson: string): Promise<Step[]> {
    if (!this.guide.lessons.some(({ id }) => id === lesson))
      throw new Refused(404, say("no-lesson"));
    return (await api<{ steps: Step[] }>(this.route(`lessons/${lesson}`))).steps;
  }

  /** The step at which a lesson was left. */
  bookmark(lesson: string): string | null {
    return recall(`lesson.${this.info.id}.${lesson}`);
  }

  mark(lesson: string, step: string): void {
    remember(`lesson.${this.info.id}.${lesson}`, step);
  }

  seating({ players, options }: Scene): Seating {
    const name = (seat: number) => (seat ? "" : say("learner"));
    const seats = Array.from({ length: players }, (_, seat) => ({ name: name(seat), bot: null }));
    return { game: this.info.id, options, seats };
  }
}
