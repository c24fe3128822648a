/** Fetches what the search needs. Import this lazily, since it brings the search's libraries. */

import { backend } from "../../api";
import type { Options } from "../../api/generated/payloads";
import type { Guide } from "../guide";
import { RuleSearch } from "./search";

export { default as AnswerList } from "./AnswerList.svelte";
export { default as Results } from "./Results.svelte";

/** The last search is kept, so that its index lasts from one look at the rules to the next. */
let last: { guide: Guide; table: string; search: RuleSearch } | undefined;

export async function loadSearch(
  guide: Guide,
  options: Options,
  players: number,
): Promise<RuleSearch> {
  const table = JSON.stringify([options, players]);
  if (last?.guide === guide && last.table === table) return last.search;
  const [{ games }, answers] = await Promise.all([
    backend.catalogue(),
    backend.answers(guide.game),
  ]);
  const info = games.find(({ id }) => id === guide.game)!;
  const answering = { ...guide, text: guide.text.with(answers) };
  last = { guide, table, search: new RuleSearch({ guide: answering, info, options, players }) };
  return last.search;
}
