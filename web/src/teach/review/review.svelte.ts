/** The review of one seat's game, which arrives in parts. Its mistakes are then checked again. */

import { backend } from "../../api";
import { ApiError, errorMessage } from "../../api/errors";
import type { ChartPoint, Mistake, ReviewPart, Seating } from "../../api/generated/payloads";
import { loadGame } from "../../games/registry";
import { say } from "../../i18n/messages.svelte";
import { loadGuide } from "../../reference/guide";
import { knownTable } from "../../storage/knownTables";
import { openedRecord } from "../../table/replay/records";
import { keepMistakes } from "../practice/mistakes";

const COSTLIEST = 3;
/** How many decisions get the longer search, at most. */
const MAX_CHECKED = 8;

/** Starts the review of an ended table or, with no table, of the record that was last opened. */
export async function loadReview(table: string | undefined, seat: number) {
  const record = table ? await backend.record(table, null) : openedRecord();
  if (!record) throw new ApiError(404, say("no-record-open"));
  const review = await reviewOf(
    await record.text(),
    seat,
    !!table && !!knownTable(table).tokens[seat],
  );
  const { first } = review;
  const [game, guide, seating] = await Promise.all([
    loadGame(first.game),
    loadGuide(first.game),
    table ? backend.table(table) : first,
  ]);
  return { game, guide, seating: seating as Seating, review };
}

/** The reviews of the last game that was looked at. One can take a phone minutes to work out. */
let recent: Review[] = [];

/** A seat's review, as far as it has already come. */
export async function reviewOf(record: string, seat: number, own: boolean): Promise<Review> {
  recent = recent.filter((each) => each.record === record);
  const known = recent.find((each) => each.seat === seat && each.own === own);
  if (known) return known;
  const review = new Review(record, seat, await backend.review(new Blob([record]), seat, 0), own);
  recent.push(review);
  return review;
}

export type LoadedReview = Awaited<ReturnType<typeof loadReview>>;

export class Review {
  parts = $state.raw<ReviewPart[]>([]);
  /** The mistakes that the longer search agreed with, the costliest first. */
  mistakes = $state.raw<Mistake[]>([]);
  failure = $state("");
  #checked = $state(0);
  #stopped = false;
  #running = false;

  /** The mistakes of the reader's `own` seat are kept for practice without being asked. */
  constructor(
    readonly record: string,
    readonly seat: number,
    readonly first: ReviewPart,
    readonly own: boolean,
  ) {
    this.parts = [first];
  }

  get charted(): boolean {
    return this.parts.length === this.first.parts;
  }

  get finished(): boolean {
    return this.charted && this.#nextToCheck === undefined;
  }

  get chart(): ChartPoint[] {
    return this.parts.flatMap((part) => part.chart);
  }

  count(name: "judged" | "not_chosen"): number {
    return this.parts.reduce((sum, part) => sum + part[name], 0);
  }

  get #nextToCheck(): number | undefined {
    if (this.mistakes.length === COSTLIEST) return undefined;
    const doubtful = this.parts.flatMap((part) => part.decisions);
    return doubtful.sort((a, b) => b.loss - a.loss).slice(0, MAX_CHECKED)[this.#checked]?.at;
  }

  async run(): Promise<void> {
    this.#stopped = false;
    if (this.#running) return;
    [this.failure, this.#running] = ["", true];
    const record = new Blob([this.record]);
    try {
      while (!this.finished && !this.#stopped) {
        if (this.charted) await this.#check(record, this.#nextToCheck!);
        else await this.#fetchPart(record);
      }
    } catch (error) {
      this.failure = errorMessage(error);
    } finally {
      this.#running = false;
    }
  }

  async #fetchPart(record: Blob): Promise<void> {
    const part = await backend.review(record, this.seat, this.parts.length);
    this.parts = [...this.parts, part];
  }

  async #check(record: Blob, at: number): Promise<void> {
    const { mistake } = await backend.checkMistake(record, at);
    this.#checked++;
    if (!mistake) return;
    this.mistakes = [...this.mistakes, mistake].sort((a, b) => b.loss - a.loss);
    if (this.own) this.keep();
  }

  /** Keeps the mistakes for practice, and returns the name of their set. */
  keep(): string {
    return keepMistakes(this.first.game, this.record, this.mistakes, Date.now());
  }

  stop(): void {
    this.#stopped = true;
  }
}
