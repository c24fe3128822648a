/** The review of one seat's game, which arrives in parts. */

import { api, explain, Refused } from "../shell/api";
import { load } from "../shell/games";
import { openedRecord, recordOf } from "../shell/records";
import type { Position, Seating } from "../shell/types";
import { say } from "../shell/words.svelte";
import { guideOf } from "./guide";
import type { ChartPoint, Decision } from "./types";

const COSTLIEST = 3;

interface Part extends Seating {
  parts: number;
  length: number;
  chart: ChartPoint[];
  decisions: Decision[];
}

const partOf = (record: Blob, seat: number, part: number) =>
  api<Part>(`replays/review?seat=${seat}&part=${part}`, null, record);

/** Begin on an ended table, or with none, on the record that was last opened. */
export async function beginReview(table: string | undefined, seat: number) {
  const record = table ? await recordOf(table, null) : openedRecord();
  if (!record) throw new Refused(404, say("no-record-open"));
  const first = await partOf(record, seat, 0);
  const [game, guide, seating] = await Promise.all([
    load(first.game),
    guideOf(first.game),
    table ? api<Position>(`tables/${table}`) : first,
  ]);
  return { game, guide, seating: seating as Seating, review: new Review(record, seat, first) };
}

export type Begun = Awaited<ReturnType<typeof beginReview>>;

export class Review {
  parts = $state.raw<Part[]>([]);
  trouble = $state("");
  #stopped = false;

  constructor(
    readonly record: Blob,
    readonly seat: number,
    readonly first: Part,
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
    this.trouble = "";
    try {
      while (!this.finished && !this.#stopped) {
        this.parts = [...this.parts, await partOf(this.record, this.seat, this.parts.length)];
      }
    } catch (error) {
      this.trouble = explain(error);
    }
  }

  stop(): void {
    this.#stopped = true;
  }
}
