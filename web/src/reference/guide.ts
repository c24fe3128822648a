/** Loads a game's teaching texts and pictures when they are first needed. */

import type { Component } from "svelte";
import { backend } from "../api";
import { loadMessages } from "../api/gameMessages";
import type { DataReport, Guide as Served } from "../api/generated/payloads";
import type { CardGroup, GuideContext, GuideProps } from "../board-kit/types";
import type { Messages } from "../i18n/messages.svelte";

type OwnBoard = Pick<DataReport, "facts" | "figures">;

interface Drawings {
  default: Component<GuideProps>;
  pictured: string[];
  cards(context: GuideContext): CardGroup[];
  boardOf?(view: unknown, builtIn: unknown): OwnBoard;
}

const drawn = import.meta.glob<Drawings>("../games/*/Guide.svelte");
const guides = new Map<string, Guide>();

/** Joins what the backend serves of a game with the game's messages and pictures. */
export async function joinGuide(
  game: string,
  serving: Served | Promise<Served>,
  messages: Messages | Promise<Messages>,
) {
  const [served, text, drawings] = await Promise.all([
    serving,
    messages,
    drawn[`../games/${game}/Guide.svelte`]?.() as Promise<Drawings> | undefined,
  ]);
  return { ...served, game, text: text.with(served.text), drawings };
}

export type Guide = Awaited<ReturnType<typeof joinGuide>>;

export async function loadGuide(game: string): Promise<Guide> {
  if (!guides.has(game)) {
    guides.set(game, await joinGuide(game, backend.guide(game), loadMessages(game)));
  }
  return guides.get(game)!;
}

/** A guide whose pictures and `figure-` messages are those of an owner's board. */
export function correctedGuide(guide: Guide, { facts, figures }: OwnBoard): Guide {
  const messages = Object.entries(figures)
    .map(([name, figure]) => `figure-${name} = ${figure}`)
    .join("\n");
  const text = guide.text.with({ en: messages, ja: messages });
  return { ...guide, facts: { ...guide.facts, ...facts }, text };
}

/**
 * What follows `prefix` in each of the game's keys that begin with it, in the order of its files.
 */
export function idsOf(guide: Guide, prefix: string): string[] {
  return guide.text.keys.flatMap((key) =>
    key.startsWith(prefix) ? [key.slice(prefix.length)] : [],
  );
}
