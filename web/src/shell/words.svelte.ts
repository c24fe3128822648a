/** Wording by Fluent: the shell's own texts, and each game's from the server. */

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { settings, type Language } from "./settings.svelte";
import en from "./text/en.ftl?raw";
import ja from "./text/ja.ftl?raw";
import type { Seat } from "./types";

export type Words = (key: string, values?: Record<string, unknown>) => string;

const SHELL = { en, ja };

export class Text {
  /** The keys of the game's messages, in the order of its file. */
  readonly keys: string[];
  #bundles: Record<Language, FluentBundle>;

  constructor(game: Record<Language, string> = { en: "", ja: "" }) {
    const bundle = (language: Language) => {
      const made = new FluentBundle(language, { useIsolating: false });
      made.addResource(new FluentResource(SHELL[language]));
      made.addResource(new FluentResource(game[language]), { allowOverrides: true });
      return made;
    };
    this.#bundles = { en: bundle("en"), ja: bundle("ja") };
    this.keys = game.en.match(/^[a-zA-Z][\w-]*(?= *=)/gm) ?? [];
  }

  /**
   * A function that words messages. A value named `seat` becomes that player's name, and an id is
   * worded too: `meal: "fugu"` becomes the message `meal-fugu`.
   */
  at(seats: Seat[] = []): Words {
    const say: Words = (key, values = {}) => {
      const bundle = this.#bundles[settings.language];
      const word = (name: string, value: unknown): FluentVariable => {
        if (Array.isArray(value)) {
          return value.map((item) => word(name, item)).join(say("separator"));
        }
        if (name === "seat" && typeof value === "number") {
          const seat = seats[value];
          return seat?.name || say(seat?.bot ? "bot-name" : "player-name", { number: value + 1 });
        }
        if (typeof value === "number") return value;
        return bundle.hasMessage(`${name}-${value}`) ? say(`${name}-${value}`) : String(value);
      };
      const pattern = bundle.getMessage(key)?.value;
      const errors: Error[] = pattern ? [] : [new Error("no such message")];
      const worded = Object.entries(values).map(([name, value]) => [name, word(name, value)]);
      const text = pattern
        ? bundle.formatPattern(pattern, Object.fromEntries(worded), errors)
        : key;
      if (errors.length) console.error(`Message ${key}: ${errors[0].message}`);
      return text;
    };
    return say;
  }
}

export const say = new Text().at();
