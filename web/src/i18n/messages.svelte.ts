/**
 * Turns message keys into English or Japanese with Fluent. The page's own wording is in the
 * folders beside this file. A game's wording comes from its Python package, in `text/`.
 */

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { Language, Seat, Translations } from "../api/generated/payloads";
import { settings } from "../storage/settings.svelte";

export type Translate = (key: string, values?: Record<string, unknown>) => string;

const joined = (files: Record<string, unknown>) => Object.values(files).join("\n");
const PAGE_TEXT = {
  en: joined(import.meta.glob("./*/en.ftl", { query: "?raw", import: "default", eager: true })),
  ja: joined(import.meta.glob("./*/ja.ftl", { query: "?raw", import: "default", eager: true })),
};

const lookOf = (name: string) => name.normalize("NFKC").toLowerCase().replaceAll(" ", "");
/** Someone's own words as a value, which is then never taken for an id to translate. */
const asText = (text: string): Translations => ({ en: text, ja: text });

export class Messages {
  /** The keys of the game's messages, in the order of its file. */
  readonly keys: string[];
  #bundles: Record<Language, FluentBundle>;

  constructor(readonly game: Translations = { en: "", ja: "" }) {
    const bundle = (language: Language) => {
      const made = new FluentBundle(language, { useIsolating: false });
      made.addResource(new FluentResource(PAGE_TEXT[language]));
      made.addResource(new FluentResource(game[language]), { allowOverrides: true });
      return made;
    };
    this.#bundles = { en: bundle("en"), ja: bundle("ja") };
    this.keys = game.en.match(/^[a-zA-Z][\w-]*(?= *=)/gm) ?? [];
  }

  /** These texts together with some more of the game's. */
  with(more: Translations): Messages {
    return new Messages({ en: `${this.game.en}\n${more.en}`, ja: `${this.game.ja}\n${more.ja}` });
  }

  has(key: string): boolean {
    return this.#pattern(key, "en") !== undefined;
  }

  /** Whether a message is plain text, and so reads the same whatever values it is given. */
  isFixed(key: string, language: Language): boolean {
    return typeof this.#pattern(key, language) === "string";
  }

  #pattern(key: string, language: Language) {
    const [id, attribute] = key.split(".");
    const message = this.#bundles[language].getMessage(id);
    return (attribute ? message?.attributes[attribute] : message?.value) ?? undefined;
  }

  /**
   * Returns a function that translates a `key` or a `key.attribute`. A value named `seat` becomes
   * that player's name, and an id is translated too: `meal: "fugu"` becomes the message `meal-fugu`.
   */
  translator(seats: Seat[] = [], only?: Language): Translate {
    const givenName = (seat: number) =>
      seats[seat]?.name || say(seats[seat]?.bot ? "bot-name" : "player-name", { number: seat + 1 });
    const looks: Partial<Record<Language, string[]>> = {};
    /** A name that looks like another seat's is followed by its seat's number. */
    const nameOf = (seat: number, language: Language): string => {
      const all = (looks[language] ??= seats.map((_, each) => lookOf(givenName(each))));
      const shared = all.indexOf(all[seat]) !== all.lastIndexOf(all[seat]);
      if (!shared || !seats[seat].name) return givenName(seat);
      return say("name-with-number", { name: asText(seats[seat].name), number: seat + 1 });
    };
    const say: Translate = (key, values = {}) => {
      const language = only ?? settings.language;
      const bundle = this.#bundles[language];
      const word = (name: string, value: unknown): FluentVariable => {
        if (Array.isArray(value)) {
          return value.map((item) => word(name, item)).join(say("separator"));
        }
        if (name === "seat" && typeof value === "number") {
          return nameOf(value, language);
        }
        if (typeof value === "number") return value;
        if (value instanceof Object && language in value) return (value as Translations)[language];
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

export const say = new Messages().translator();
