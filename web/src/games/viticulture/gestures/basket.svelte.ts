/** Several cards, grapes, wines, workers or opponents, picked in any order and confirmed once. */

import type { Player, View } from "../../../api/generated/viticulture";
import { Gesture } from "../../../board-kit/gesture.svelte";
import type { BoardFrame } from "../../../board-kit/types";
import type { PlayerTurn } from "../view";

interface Table {
  frame: BoardFrame<View>;
  turn: PlayerTurn | null;
  player: Player;
}

/** The steps that take as many things as the player likes, and end with "done". */
const OPEN_ENDED = ["sell", "name", "recall", "pledge"];

export class Basket {
  #held = $state.raw<{ positionKey: unknown; picks: number[]; selected: string | null }>();
  #gesture: Gesture;

  constructor(private table: () => Table) {
    this.#gesture = new Gesture(table);
  }

  get positionKey(): unknown {
    return this.#gesture.positionKey;
  }

  /** Whether the moves of a confirmed basket are still being made. */
  get busy(): boolean {
    return this.#gesture.busy;
  }

  /** A move for each thing that can go in, or none at a step that takes one thing only. */
  get items(): string[] {
    const { turn, player } = this.table();
    const { step, workers } = this.#view;
    if (step === "sell") return player.grapes.map((grape) => `sell ${grape}`);
    if (this.room < 2) return [];
    const listed = (turn?.moves ?? []).filter((move) => !move.endsWith(" done"));
    switch (step) {
      case "deliver":
        return player.wines.map((wine) => `deliver ${wine}`);
      case "discard":
      case "give":
      case "pledge":
        return (player.hand ?? [])
          .map(({ id }) => `${step} ${id}`)
          .filter((move) => listed.includes(move));
      case "recall": {
        const { actor } = this.table().frame;
        const earning = workers.filter((w) => w.seat === actor && w.action === "lira" && !w.grande);
        return earning.length > 1 ? [...listed, "recall lira"] : listed;
      }
      default:
        return step === "name" || step === "take" ? listed : [];
    }
  }

  get room(): number {
    const { deliveries, left } = this.#view.decision;
    return deliveries?.[0].length ?? left ?? Infinity;
  }

  /**
   * How many more things must go in before it can be confirmed. The list of moves offers one move at
   * a time, so a move that was selected there lacks nothing.
   */
  get missing(): number {
    const length = this.#tapped?.length;
    return length && !OPEN_ENDED.includes(this.#view.step) ? this.room - length : 0;
  }

  /** Indices of `items`, in the order tapped. A move selected elsewhere replaces them. */
  get picks(): number[] {
    const selected = this.table().turn?.selected;
    return this.#tapped ?? [this.items.indexOf(selected ?? "")].filter((index) => index >= 0);
  }

  /** The moves for what is in it, in an order that the rules take. */
  get moves(): string[] {
    return this.#movesFor(this.picks) ?? [];
  }

  /** Whether a thing is part of any choice that could be confirmed. */
  takes(index: number): boolean {
    return this.#movesFor([index]) !== undefined;
  }

  /** One too many replaces the earliest. A thing that cannot go in is refused, and the rest stay. */
  toggle(index: number): void {
    if (!this.takes(index)) return this.table().turn?.select(this.items[index], true);
    const others = this.picks.filter((pick) => pick !== index);
    if (others.length < this.picks.length) return this.#hold(others);
    const fits = (picks: number[]) => picks.length <= this.room && this.#movesFor(picks);
    const kept = others.reduceRight(
      (kept, pick) => (fits([pick, ...kept]) ? [pick, ...kept] : kept),
      [index],
    );
    this.#hold(kept);
  }

  /** When there is only one way to fill it, it starts full. */
  fillIfForced(): void {
    const { step } = this.#view;
    const usable = [...this.items.keys()].filter((index) => this.takes(index));
    if (usable.length === this.room && !OPEN_ENDED.includes(step)) this.#hold(usable);
  }

  confirm(): void {
    const { step } = this.#view;
    if (this.missing) return;
    this.#gesture.make(OPEN_ENDED.includes(step) ? [...this.moves, `${step} done`] : this.moves);
  }

  /** The picks that were made here, unless another move has been selected since. */
  get #tapped(): number[] | undefined {
    const held = this.#held;
    const current = held?.positionKey === this.positionKey;
    return current && held?.selected === this.table().turn?.selected ? held?.picks : undefined;
  }

  get #view(): View {
    return this.table().frame.view;
  }

  /** For wines, the first whole delivery that has them all, if there is one. */
  #movesFor(picks: number[]): string[] | undefined {
    const items = this.items;
    const moves = picks.map((index) => items[index]);
    const deliveries = this.#view.decision.deliveries;
    if (!deliveries || !moves.length) return moves;
    return deliveries
      .map((wines) => wines.map((wine) => `deliver ${wine}`))
      .find((delivery) => moves.every((move) => delivery.includes(move)));
  }

  #hold(picks: number[]): void {
    const selected = this.#movesFor(picks)?.[0] ?? null;
    this.#held = { positionKey: this.positionKey, picks, selected };
    this.table().turn?.select(selected);
  }
}
