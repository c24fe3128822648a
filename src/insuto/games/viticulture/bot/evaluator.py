"""What the expert needs to know about Viticulture. Its search treats each year as one stage."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.bot import move_ratings, pruning
from insuto.games.viticulture.bot.position_value import Valuation
from insuto.games.viticulture.bot.weights import Weights
from insuto.games.viticulture.rules.components import STRUCTURES, SUMMER, VINE, WAKE_UP_ROWS, WINTER
from insuto.games.viticulture.rules.estate import total_value
from insuto.games.viticulture.rules.position import Position
from insuto.kernel.bit_sets import size
from insuto.kernel.interfaces.evaluator import Evaluator, WeightReader
from insuto.kernel.state import State


class ViticultureEvaluator(Evaluator):
    def __init__(self, reader: WeightReader) -> None:
        self.weights: Final = Weights(reader)

    def rate(self, state: State, moves: list[int]) -> list[float]:
        assert isinstance(state, Position)
        return move_ratings.rate(self.weights, state, moves)

    def wasted(self, state: State, moves: list[int], ratings: list[float]) -> list[int]:
        assert isinstance(state, Position)
        return pruning.wasted(self.weights, state, moves)

    def stage(self, state: State) -> int:
        assert isinstance(state, Position)
        return state.year

    def features(self, state: State, seat: int) -> list[float]:
        assert isinstance(state, Position)
        me, valuation = state.estates[seat], Valuation(state)
        counts = [me.points, me.lira, min(me.lira, 6), me.residual, me.workers, min(me.workers, 4)]
        counts += [size(me.grapes), size(me.wines), len(me.orders()), size(me.sold)]
        counts += [me.holding(1 << SUMMER), me.holding(1 << WINTER)]
        counts += [int(me.has(structure)) for structure in range(len(STRUCTURES))]
        counts += [total_value(me.grapes), total_value(me.wines), me.holding(1 << VINE)]
        if state.options.solo:
            counts += [state.bonus_tokens, min(state.bonus_tokens, 2)]
            counts += [state.rows_used >> row & 1 for row in range(WAKE_UP_ROWS)]
        return [valuation.vineyard(me), valuation.stock(me), *[float(count) for count in counts]]
