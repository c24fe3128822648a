/** Several cards to discard or hand over, or several grapes to sell, with one confirmation. */

import type { Player, View } from "../../../api/generated/viticulture";
import { Gesture } from "../../../board-kit/gesture.svelte";
import type { BoardFrame } from "../../../board-kit/types";
import type { PlayerTurn } from "../view";

interface Table {
  frame: BoardFrame<View>;
  turn: PlayerTurn | null;
  player: Player;
}

export class Basket {
  #held = $state.raw<{ positionKey: unknown; picks: number[] }>();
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
    const { frame, turn, player } = this.table();
    const { view } = frame;
    if (view.step === "sell") return player.grapes.map((grape) => `sell ${grape}`);
    if (!["discard", "give"].includes(view.step) || this.room < 2) return [];
    const moves = (player.hand ?? []).map(({ id }) => `${view.step} ${id}`);
    return moves.filter((move) => turn?.moves.includes(move));
  }

  get room(): number {
    return this.table().frame.view.decision.left ?? Infinity;
  }

  /** Indices of `items`, in the order tapped. A move selected elsewhere replaces them. */
  get picks(): number[] {
    const { turn } = this.table();
    const [held, items] = [this.#held, this.items];
    if (held && held.positionKey === this.positionKey && items[held.picks[0]] === turn?.selected)
      return held.picks;
    return [items.indexOf(turn?.selected ?? "")].filter((index) => index >= 0);
  }

  get moves(): string[] {
    return this.picks.map((index) => this.items[index]);
  }

  toggle(index: number): void {
    const others = this.picks.filter((pick) => pick !== index);
    this.#hold(this.picks.includes(index) ? others : [...others, index].slice(-this.room));
  }

  /** When every card must go there is nothing to choose, so they all start in the basket. */
  fillIfForced(): void {
    if (this.items.length === this.room) this.#hold([...this.items.keys()]);
  }

  confirm(): void {
    const selling = this.table().frame.view.step === "sell";
    this.#gesture.make(selling ? [...this.moves, "sell done"] : this.moves);
  }

  #hold(picks: number[]): void {
    this.#held = { positionKey: this.positionKey, picks };
    this.table().turn?.select(this.items[picks[0]] ?? null);
  }
}
