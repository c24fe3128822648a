/** Loads a game's teaching texts and pictures when they are first needed. */

import type { Component } from "svelte";
import { backend } from "../api";
import { loadMessages } from "../api/gameMessages";
import type { CardGroup, GuideContext, GuideProps } from "../board-kit/types";

interface Drawings {
  default: Component<GuideProps>;
  pictured: string[];
  cards(context: GuideContext): CardGroup[];
}

const drawn = import.meta.glob<Drawings>("../games/*/Guide.svelte");
const guides = new Map<string, Guide>();

async function fetchGuide(game: string) {
  const [served, text, drawings] = await Promise.all([
    backend.guide(game),
    loadMessages(game),
    drawn[`../games/${game}/Guide.svelte`]?.() as Promise<Drawings> | undefined,
  ]);
  return { ...served, game, text: text.with(served.text), drawings };
}

export type Guide = Awaited<ReturnType<typeof fetchGuide>>;

export async function loadGuide(game: string): Promise<Guide> {
  if (!guides.has(game)) guides.set(game, await fetchGuide(game));
  return guides.get(game)!;
}

/**
 * What follows `prefix` in each of the game's keys that begin with it, in the order of its files.
 */
export function idsOf(guide: Guide, prefix: string): string[] {
  return guide.text.keys.flatMap((key) =>
    key.startsWith(prefix) ? [key.slice(prefix.length)] : [],
  );
}
