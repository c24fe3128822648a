/** The rules, map and player count that were chosen on a game's teaching pages. */

import type { GameInfo, OptionInfo, Options } from "../api/generated/payloads";
import { readStored, writeStored } from "./local";

/** An empty preset is the published rules. `options` are set one by one, over the preset. */
export interface Choice {
  preset?: string;
  map?: string;
  players?: number;
  options?: Options;
}

export const readChoice = (game: string): Choice => readStored(`course.${game}`) ?? {};
export const writeChoice = (game: string, choice: Choice) => writeStored(`course.${game}`, choice);

/** The chosen preset, if the game has it. */
export function presetOf({ presets }: GameInfo, { preset = "" }: Choice): string {
  return Object.hasOwn(presets, preset) ? preset : "";
}

/** Whether an option can make a difference on a map. On someone's own file, any can. */
export function mattersOn({ maps }: OptionInfo, map: unknown): boolean {
  return !maps || typeof map !== "string" || maps.includes(map);
}

/** The chosen map if it is built in, or else the usual one. */
export function mapOf(data: GameInfo["data"], { map = "" }: Choice): string | undefined {
  return Object.hasOwn(data?.built_in ?? {}, map) ? map : data?.default;
}
