/** A changed script as a part of an address, packed as a record is. */

import { ApiError, asApiError } from "../../api/errors";
import { say } from "../../i18n/messages.svelte";
import { pack, unpack } from "../../table/replay/recordLinks";
import { readScriptFile, toJson, type SharedScript } from "./edits";

/** The record's own message for a link that is too large speaks of a game. */
function reworded(error: unknown, tooLarge: string): never {
  throw asApiError(error).status === 413 ? new ApiError(413, tooLarge) : error;
}

export function packScript(game: string, script: SharedScript): Promise<string> {
  const text = JSON.stringify(toJson(game, script));
  return pack(text).catch((error) => reworded(error, say("script-too-long-for-link")));
}

export async function unpackScript(game: string, packed: string): Promise<SharedScript> {
  const file = await unpack(packed).catch((error) => reworded(error, say("script-too-large")));
  return readScriptFile(game, file);
}
