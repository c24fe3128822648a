"""What the expert's search asks of Tinners' Trail. It looks ahead to the end of a round."""

from __future__ import annotations

from typing import Final

from insuto.games.tinners_trail.bot import move_ratings, pruning
from insuto.games.tinners_trail.bot.position_value import Mine, mines_of
from insuto.games.tinners_trail.bot.weights import Weights
from insuto.games.tinners_trail.rules.components import MINES
from insuto.games.tinners_trail.rules.position import Position
from insuto.kernel.interfaces.evaluator import Evaluator, WeightReader
from insuto.kernel.state import State

MAX_DIGS: Final = 4
"""How many digs of one mine are counted."""
TIN_PRICE: Final = 5.5
COPPER_PRICES: Final = [4.0, 8.0]
IMPROVEMENTS: Final = [(0.0, 0.0), (2.0, 0.0), (0.0, 2.0), (2.0, 2.0)]
"""The water that may yet be drained from each mine, and the capacity added."""


class TinnersEvaluator(Evaluator):
    def __init__(self, reader: WeightReader) -> None:
        self.weights: Final = Weights(reader)

    def rate(self, state: State, moves: list[int]) -> list[float]:
        assert isinstance(state, Position)
        return move_ratings.rate(self.weights, state, moves)

    def wasted(self, state: State, moves: list[int], ratings: list[float]) -> list[int]:
        assert isinstance(state, Position)
        return pruning.wasted(state, moves, ratings)

    def stage(self, state: State) -> int:
        assert isinstance(state, Position)
        return state.round

    def features(self, state: State, seat: int) -> list[float]:
        assert isinstance(state, Position)
        player, mines = state.seats[seat], mines_of(state, seat)
        place = state.order.index(seat) if seat in state.order else 0
        counts = [state.scores()[seat], player.money, min(player.money, 6), min(player.money, 14)]
        counts += [len(player.investments), player.mines, place, int(place == 0)]
        counts += [min(player.money, 3), int(player.mines == MINES)]
        features = [float(count) for count in counts]
        features.append(sum([mine.tin for mine in mines], 0.0))
        features.append(sum([mine.copper for mine in mines], 0.0))
        features.append(sum([mine.water for mine in mines], 0.0))
        features.append(sum([mine.capacity for mine in mines], 0.0))
        for copper_price in COPPER_PRICES:
            for drained, enlarged in IMPROVEMENTS:
                features += _best_digs(mines, copper_price, drained, enlarged)
        return features


def _best_digs(
    mines: list[Mine], copper_price: float, drained: float, enlarged: float
) -> list[float]:
    """The pounds in the best three digs, the next three and the three after.

    Time allows only so many, so a seventh good dig is worth less than a first.
    """
    profits: list[float] = []
    for mine in mines:
        left = Mine(mine.tin, mine.copper, max(0.0, mine.water - drained), mine.capacity + enlarged)
        for _ in range(MAX_DIGS):
            before = left.clone()
            profit = left.dig(TIN_PRICE, copper_price, 1000.0) - left.cost_since(before)
            if profit <= 0.0:
                break
            profits.append(profit)
    profits.sort()
    sums = [0.0, 0.0, 0.0]
    for rank in range(min(len(profits), 9)):
        sums[rank // 3] += profits[-1 - rank]
    return sums
