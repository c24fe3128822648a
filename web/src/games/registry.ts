/** Finds each game's folder by its id, and loads its board when it is first needed. */

import type { Component } from "svelte";
import { backend } from "../api";
import { loadMessages } from "../api/gameMessages";
import type { BoardProps, EventLineProps } from "../board-kit/types";

const boards = import.meta.glob<Component<BoardProps>>("./*/Board.svelte", {
  import: "default",
});
const eventLines = import.meta.glob<Component<EventLineProps>>("./*/describe/EventLine.svelte", {
  import: "default",
});
const thumbnails = import.meta.glob<Component<{ view: unknown }>>("./*/Thumbnail.svelte", {
  import: "default",
});
const covers = import.meta.glob<string>("./*/art/cover.svg", {
  eager: true,
  query: "?url&no-inline",
  import: "default",
});
const plainBoard = async () => (await import("../board-kit/PlainBoard.svelte")).default;

/** If the server cannot say, help is offered, and explains itself when asked for. */
export async function isCoached(game: string): Promise<boolean> {
  const catalogue = await backend.catalogue().catch(() => undefined);
  return catalogue?.games.find(({ id }) => id === game)?.coached ?? true;
}

export function coverOf(game: string): string | undefined {
  return covers[`./${game}/art/cover.svg`];
}

/** What draws each of a game's maps small, with the views to draw, if the game has that. */
export async function loadThumbnails(game: string) {
  const load = thumbnails[`./${game}/Thumbnail.svelte`];
  if (!load) return undefined;
  const [Thumbnail, { views }] = await Promise.all([load(), backend.startingViews(game)]);
  return { Thumbnail, views };
}

export const hasMaps = (game: string) => `./${game}/Thumbnail.svelte` in thumbnails;

/** What words one event of a game's log, for use away from its board. */
export async function loadEventLine(game: string) {
  return eventLines[`./${game}/describe/EventLine.svelte`]?.();
}

export async function loadGame(game: string) {
  const [text, Board] = await Promise.all([
    loadMessages(game),
    (boards[`./${game}/Board.svelte`] ?? plainBoard)(),
  ]);
  return { text, Board };
}

export type LoadedGame = Awaited<ReturnType<typeof loadGame>>;
