/** All that can be found in one language: the entries, the answers, and those of other tables. */

import type { GameInfo, Language, Options } from "../../api/generated/payloads";
import type { Translate } from "../../i18n/messages.svelte";
import { sectionsOf, type Entry } from "../entries";
import { idsOf, type Guide } from "../guide";

/** A game with its answers among the guide's texts, and the table whose rules are searched. */
export interface Subject {
  guide: Guide;
  info: GameInfo;
  options: Options;
  players: number;
}

export interface Topic {
  /** The same in both languages. */
  key: string;
  entry: Entry;
  /** The title of its section. */
  section: string;
  /** The ids of the reference's rules that it covers, the closest first. */
  rules: string[];
  /** Those, followed by the rules that they are clauses of and by its edge cases. */
  ids: string[];
  /** The values that it is worded with. */
  options: Options;
  /** Names the map, option or player count that it holds for, if that is not the table's. */
  elsewhere?: string;
}

const idsIn = (text: string): string[] => text.match(/\S+/g) ?? [];

/** A message that a game need not have. */
export function optional(guide: Guide, say: Translate, key: string, options: Options = {}): string {
  return guide.text.has(key) ? say(key, options) : "";
}

export function topicsOf(subject: Subject, language: Language): Topic[] {
  const { guide, info } = subject;
  const say = remembering(guide, language);
  const ours = { ...subject.options, players: subject.players };
  const topics = new Map<string, Topic>();

  const add = (options: Options, elsewhere?: string) => {
    const context = { say, options, facts: guide.facts, views: guide.views };
    const listed = sectionsOf(guide, context, language).flatMap(({ title, entries }) =>
      entries.map((entry) => ({
        entry,
        section: title,
        rules: [entry.rule ?? entry.id],
        cases: [],
      })),
    );
    for (const { entry, section, rules, cases } of [...listed, ...answersOf(guide, say, options)]) {
      const { kind, id, name, text } = entry;
      const wording = [kind, id, name, text].join("\n");
      if (topics.has(wording)) continue;
      // TK-37b is a clause of TK-37.
      const wholes = rules.map((rule) => rule.replace(/(?<=\d)[a-z]$/, ""));
      const ids = [...new Set([...rules, ...wholes, ...cases])].filter(Boolean);
      const key = [kind, id, elsewhere ? JSON.stringify(options) : ""].join(" ");
      topics.set(wording, {
        key,
        entry,
        section,
        rules: rules.filter(Boolean),
        ids,
        options,
        elsewhere,
      });
    }
  };
  add(ours);
  for (const [change, label] of otherTables(info, ours, say)) add({ ...ours, ...change }, label);
  return [...topics.values()];
}

function answersOf(guide: Guide, say: Translate, options: Options) {
  return idsOf(guide, "answer-").flatMap((id) => {
    const part = (name: string) => optional(guide, say, `answer-${id}${name}`, options);
    const [name, text] = [part(".question"), part("")];
    if (!name.trim() || !text.trim()) return [];
    const entry: Entry = { kind: "answer", id, name, text, pictured: false };
    return {
      entry,
      section: say("questions"),
      rules: idsIn(part(".rules")),
      cases: idsIn(part(".case")),
    };
  });
}

/** Each way in which a table may differ from ours in one thing, with a label. */
function* otherTables(info: GameInfo, ours: Options, say: Translate): Generator<[Options, string]> {
  // Someone's own map or data file is not compared with the built-in ones.
  const maps = (info.data ? [info.data] : [])
    .map(({ name, built_in }) => ({ name, choices: Object.keys(built_in) }))
    .filter(({ name, choices }) => choices.includes(String(ours[name])));
  for (const { name, choices } of [...maps, ...info.options]) {
    for (const choice of choices.filter((each) => each !== ours[name])) {
      const option = say(`option-${name}`);
      const label =
        typeof choice === "boolean"
          ? say(choice ? "only-with" : "only-without", { option })
          : say("only-under", { option, choice: say(`option-${name}-${choice}`) });
      yield [{ [name]: choice }, label];
    }
  }
  for (const count of info.player_counts.filter((each) => each !== ours.players)) {
    yield [{ players: count }, say("only-for-players", { count })];
  }
}

/** A translator that words a message only once for each table that can make a difference to it. */
function remembering(guide: Guide, language: Language): Translate {
  const say = guide.text.translator([], language);
  const said = new Map<string, string>();
  return (key, values) => {
    const asked = guide.text.isFixed(key, language) ? key : key + JSON.stringify(values);
    if (!said.has(asked)) said.set(asked, say(key, values));
    return said.get(asked)!;
  };
}
