/** Loads a game's texts and board when they are first needed. */

import type { Component } from "svelte";
import { api, request } from "./api";
import type { BoardProps, Catalogue } from "./types";
import { Text } from "./words.svelte";

const boards = import.meta.glob<Component<BoardProps>>("../games/*/Board.svelte", {
  import: "default",
});
const covers = import.meta.glob<string>("../games/*/art/cover.svg", {
  eager: true,
  query: "?url&no-inline",
  import: "default",
});
const plainBoard = async () => (await import("./PlainBoard.svelte")).default;
const texts = new Map<string, Text>();

/** If the server cannot say, help is offered, and explains itself when asked for. */
export async function isCoached(game: string): Promise<boolean> {
  const catalogue = await api<Catalogue>("games").catch(() => undefined);
  return catalogue?.games.find(({ id }) => id === game)?.coached ?? true;
}

export function coverOf(game: string): string | undefined {
  return covers[`../games/${game}/art/cover.svg`];
}

export async function textOf(game: string): Promise<Text> {
  if (!texts.has(game)) {
    const [en, ja] = await Promise.all(
      ["en", "ja"].map(async (language) =>
        (await request(`games/${game}/text/${language}`)).text(),
      ),
    );
    // A game from another package may have no Japanese, or no texts at all.
    const english = en || `title = ${game}\ntagline = { "" }\ncredit = { "" }`;
    texts.set(game, new Text({ en: english, ja: ja || english }));
  }
  return texts.get(game)!;
}

export async function load(game: string) {
  const [text, Board] = await Promise.all([
    textOf(game),
    (boards[`../games/${game}/Board.svelte`] ?? plainBoard)(),
  ]);
  return { text, Board };
}

export type LoadedGame = Awaited<ReturnType<typeof load>>;
