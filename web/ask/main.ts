/**
 * Runs the page's search under Node.js for scripts/ask. It reads lines of JSON: first a game's texts,
 * and then questions, each of which it answers with a line.
 */

import { createInterface } from "node:readline";
import type {
  GameInfo,
  Guide,
  Language,
  Options,
  Translations,
} from "../src/api/generated/payloads";
import { Messages } from "../src/i18n/messages.svelte";
import { joinGuide } from "../src/reference/guide";
import { RuleSearch } from "../src/reference/search/search";
import type { Topic } from "../src/reference/search/topics";

interface Texts {
  info: GameInfo;
  text: Translations;
  guide: Guide;
  answers: Translations;
  language: Language;
}

/** The search as the rules page first opens it: the published rules, on the default map. */
async function open({ info, text, guide, answers }: Texts): Promise<RuleSearch> {
  const defaults = [...info.options, ...(info.data ? [info.data] : [])];
  const options: Options = Object.fromEntries(defaults.map((each) => [each.name, each.default]));
  const joined = await joinGuide(info.id, guide, new Messages(text).with(answers));
  return new RuleSearch({ guide: joined, info, options, players: info.usual_players });
}

function result({ entry: { name, text }, ids, elsewhere }: Topic) {
  return { rules: ids, title: name || text, text, ...(elsewhere && { only: elsewhere }) };
}

let opened: { search: RuleSearch; language: Language } | undefined;
for await (const line of createInterface({ input: process.stdin })) {
  const given = JSON.parse(line);
  if (opened) {
    const found = await opened.search.ask(given, opened.language);
    console.log(JSON.stringify(found.map(result)));
  } else {
    opened = { search: await open(given), language: given.language };
  }
}
