/** Fetches a game's messages when they are first needed. */

import { Messages } from "../i18n/messages.svelte";
import { backend } from "./index";

const texts = new Map<string, Messages>();

export async function loadMessages(game: string): Promise<Messages> {
  if (!texts.has(game)) {
    const [en, ja] = await Promise.all([
      backend.gameText(game, "en"),
      backend.gameText(game, "ja"),
    ]);
    // A game from another package may have no Japanese, or no texts at all.
    const english = en || `title = ${game}\ntagline = { "" }\ncredit = { "" }`;
    texts.set(game, new Messages({ en: english, ja: ja || english }));
  }
  return texts.get(game)!;
}
