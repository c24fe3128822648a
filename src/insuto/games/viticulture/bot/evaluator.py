"""What the expert needs to know about Viticulture. Its search treats each year as one stage."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.bot import move_ratings, pruning
from insuto.games.viticulture.bot.features import features_of
from insuto.games.viticulture.bot.weights import Weights
from insuto.games.viticulture.rules.position import Position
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
        return features_of(state, seat)
