/** The review of one seat's game, which arrives in parts. */

import { backend } from "../../api";
import { ApiError, errorMessage } from "../../api/errors";
import type { ChartPoint, Decision, ReviewPart, Seating } from "../../api/generated/payloads";
import { loadGame } from "../../games/registry";
import { say } from "../../i18n/messages.svelte";
import { loadGuide } from "../../reference/guide";
import { openedRecord } from "../../table/replay/records";

const COSTLIEST = 3;

/** Starts the review of an ended table or, with no table, of the record that was last opened. */
export async function loadReview(table: string | undefined, seat: number) {
  const record = table ? await backend.record(table, null) : openedRecord();
  if (!record) throw new ApiError(404, say("no-record-open"));
  const first = await backend.review(record, seat, 0);
  const [game, guide, seating] = await Promise.all([
    loadGame(first.game),
    loadGuide(first.game),
    table ? backend.table(table) : first,
  ]);
  return { game, guide, seating: seating as Seating, review: new Review(record, seat, first) };
}

export type LoadedReview = Awaited<ReturnType<typeof loadReview>>;

export class Review {
  parts = $state.raw<ReviewPart[]>([]);
  failure = $state("");
  #stopped = false;

  constructor(
    readonly record: Blob,
    readonly seat: number,
    readonly first: ReviewPart,
  ) {
    this.parts = [first];
  }

  get finished(): boolean {
    return this.parts.length === this.first.parts;
  }

  get chart(): ChartPoint[] {
    return this.parts.flatMap((part) => part.chart);
  }

  /** In the order of the game. */
  get costliest(): Decision[] {
    const all = this.parts.flatMap((part) => part.decisions);
    const worst = all.sort((a, b) => b.loss - a.loss).slice(0, COSTLIEST);
    return worst.sort((a, b) => a.at - b.at);
  }

  async run(): Promise<void> {
    this.failure = "";
    try {
      while (!this.finished && !this.#stopped) {
        this.parts = [
          ...this.parts,
          await backend.review(this.record, this.seat, this.parts.length),
        ];
      }
    } catch (error) {
      this.failure = errorMessage(error);
    }
  }

  stop(): void {
    this.#stopped = true;
  }
}
