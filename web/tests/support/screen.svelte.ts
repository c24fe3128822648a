/** The part of a game's screen that its log reads. */

import type { GameEvent } from "../../src/api/generated/payloads";
import type { Turn } from "../../src/board-kit/types";

export class Screen {
  log: GameEvent[];
  viewer: number | null;
  latest = $state.raw<GameEvent[]>([]);
  turn = $state.raw<Turn | null>(null);

  constructor(log: GameEvent[], viewer: number | null) {
    this.log = $state.raw(log);
    this.viewer = $state(viewer);
  }
}
