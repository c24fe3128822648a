/** Wording by Fluent: the shell's own texts, and each game's from the server. */

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { settings, type Language } from "./settings.svelte";
import en from "./text/en.ftl?raw";
import ja from "./text/ja.ftl?raw";
import teachingEn from "../teach/text/en.ftl?raw";
import teachingJa from "../teach/text/ja.ftl?raw";
import type { Seat } from "./types";

export type Words = (key: string, values?: Record<string, unknown>) => string;

export type Source = Record<Language, string>;

const SHELL = { en: `${en}\n${teachingEn}`, ja: `${ja}\n${teachingJa}` };

export class Text {
  /** The keys of the game's messages, in the order of its file. */
  readonly keys: string[];
  #bundles: Record<Language, FluentBundle>;

  constructor(readonly game: Source = { en: "", ja: "" }) {
    const bundle = (language: Language) => {
      const made = new FluentBundle(language, { useIsolating: false });
      made.addResource(new FluentResource(SHELL[language]));
      made.addResource(new FluentResource(game[language]), { allowOverrides: true });
      return made;
    };
    this.#bundles = { en: bundle("en"), ja: bundle("ja") };
    this.keys = game.en.match(/^[a-zA-Z][\w-]*(?= *=)/gm) ?? [];
  }

  /** These texts together with some more of the game's. */
  with(more: Source): Text {
    return new Text({ en: `${this.game.en}\n${more.en}`, ja: `${this.game.ja}\n${more.ja}` });
  }

  has(key: string): boolean {
    return this.#pattern(key, "en") !== undefined;
  }

  #pattern(key: string, language: Language) {
    const [id, attribute] = key.split(".");
    const message = this.#bundles[language].getMessage(id);
    return (attribute ? message?.attributes[attribute] : message?.value) ?? undefined;
  }

  /**
   * A function that words a `key` or a `key.attribute`. A value named `seat` becomes that player's name, and an id is
   * worded too: `meal: "fugu"` becomes the message `meal-fugu`.
   */
  at(seats: Seat[] = [], only?: Language): Words {
    const say: Words = (key, values = {}) => {
      const language = only ?? settings.language;
      const bundle = this.#bundles[language];
      const word = (name: string, value: unknown): FluentVariable => {
        if (Array.isArray(value)) {
          return value.map((item) => word(name, item)).join(say("separator"));
        }
        if (name === "seat" && typeof value === "number") {
          const seat = seats[value];
          return seat?.name || say(seat?.bot ? "bot-name" : "player-name", { number: value + 1 });
        }
        if (typeof value === "number") return value;
        if (value instanceof Object && language in value) return (value as Source)[language];
        return bundle.hasMessage(`${name}-${value}`) ? say(`${name}-${value}`) : String(value);
      };
      const pattern = this.#pattern(key, language);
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
