/** The turn as Viticulture's board is given it. The view's types are generated from Python. */

import type { Player, Preview } from "../../api/generated/viticulture";
import type { Turn } from "../../board-kit/types";

export type PlayerTurn = Turn<Preview>;

export const handSize = ({ cards }: Player) =>
  cards.vine + cards.summer + cards.order + cards.winter;
